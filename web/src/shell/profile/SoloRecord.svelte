<script lang="ts">
  import type { GameInfo, RecordLine } from '../api/types';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import { MARKS, sumRecord } from './record';
  import { soloOptionWords } from './record-words';

  const COUNTS = ['wins', 'ties', 'losses'] as const;

  let { game, lines }: { game: GameInfo; lines: RecordLine[] } = $props();
  const name = $derived(game.name);
  const by = $derived(gameBox(name)?.recordBy ?? []);
  const own = $derived(lines.filter((line) => line.game === name));
  const sums = $derived(sumRecord(own, by));
</script>

<h2>{t('record.title')}</h2>
{#if sums.length}
  <table class="figures">
    <thead>
      <tr>
        <th scope="col">{t('new.game')}</th>
        {#each [...COUNTS, 'best'] as column (column)}
          <th scope="col">{t(`record.${column}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sums as sum (sum)}
        <tr>
          <th scope="row">
            {soloOptionWords(name, sum.options).join(' · ')}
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
<div><a class="btn" href="/new/{name}?players=1">{t('home.solo')}</a></div>

<style>
  .badge {
    margin-right: var(--space-1);
  }
</style>
