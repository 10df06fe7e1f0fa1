<script lang="ts">
  import { api, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import type { OptionValue } from '../game';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import { optionLabel, valueLabel } from '../options';
  import Await from '../site/Await.svelte';
  import Banner from '../site/Banner.svelte';
  import Site from '../site/Site.svelte';
  import { MARKS, sumRecord } from './record';

  const COUNTS = ['wins', 'ties', 'losses'] as const;
</script>

<Await load={() => reply(api.GET('/api/v1/record'))}>
  {#snippet children({ lines })}
    <Site title={t('record.title')} width="48rem">
      <h1>{t('record.title')}</h1>
      {#each server.games.filter((game) => game.min_players === 1) as { name, options } (name)}
        {const by = $derived(gameBox(name)?.recordBy ?? [])}
        {const columns = $derived(options.filter((option) => by.includes(option.name)))}
        {const sums = $derived(
          sumRecord(
            lines.filter((line) => line.game === name),
            by,
          ),
        )}
        <Banner game={name} heading="h2" title={t(`${name}.title`)} />
        <div class="panel v-stack">
          {#if sums.length}
            <table class="figures">
              <thead>
                <tr>
                  <th scope="col">
                    {columns.map((option) => optionLabel(name, option)).join(' · ')}
                  </th>
                  {#each [...COUNTS, 'best'] as column (column)}<th scope="col">
                      {t(`record.${column}`)}
                    </th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each sums as sum (sum)}
                  <tr>
                    <th scope="row">
                      {columns
                        .map((option) =>
                          valueLabel(name, option, sum.options[option.name] as OptionValue),
                        )
                        .join(' · ')}
                      {#each MARKS.filter(([mark]) => sum[mark]) as [mark, label] (mark)}
                        <span class="badge">{t(label)}</span>
                      {/each}
                    </th>
                    {#each COUNTS as count (count)}<td>{sum[count]}</td>{/each}
                    <td>
                      {#if sum.best_table}<a class="btn" href="/table/{sum.best_table}">
                          {sum.best}
                        </a>{:else}–{/if}
                    </td>
                  </tr>
                {/each}
              </tbody>
            </table>
          {:else}
            <p>{t('record.empty')}</p>
          {/if}
          <div><a class="btn primary" href="/new/{name}?players=1">{t('home.solo')}</a></div>
        </div>
      {/each}
    </Site>
  {/snippet}
</Await>

<style>
  .badge {
    margin-right: var(--space-1);
  }
</style>
