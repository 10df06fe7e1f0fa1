<script lang="ts">
  import Download from '~icons/lucide/download';
  import { api, reply } from '../api/client';
  import { Latest } from '../api/latest.svelte';
  import { server } from '../api/server.svelte';
  import { saveFile } from '../files';
  import { t } from '../i18n';
  import { queryValue, setQuery } from '../router.svelte';
  import { recall, remember } from '../storage';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Fault from '../widgets/Fault.svelte';
  import { instants } from './period';
  import PeriodField from './PeriodField.svelte';
  import StandingsTable from './StandingsTable.svelte';

  const names = server.games.map(({ name }) => name);
  const usual = recall('standings', names[0]);
  const game = $derived(server.game(queryValue('game') || usual)?.name ?? names[0]);
  const days = $derived({ from: queryValue('from'), to: queryValue('to') });
  const standings = new Latest(async () => {
    const query = { game, ...instants(days) };
    return { query, ...(await reply(api.GET('/api/v1/standings', { params: { query } }))) };
  });

  $effect(() => remember('standings', game));

  async function download(): Promise<void> {
    const params = { query: { game, ...instants(days) } };
    const file = await reply(api.GET('/api/v1/standings/results.csv', { params, parseAs: 'blob' }));
    saveFile(`${[game, 'results', days.from, days.to].filter(Boolean).join('_')}.csv`, file);
  }
</script>

<div class="choices">
  <Choice
    label={t('standings.game')}
    values={names}
    text={(name) => t(`${name}.title`)}
    bind:value={() => game, (game) => setQuery({ game })}
  />
  <PeriodField />
</div>

{#if standings.fault}
  <Fault error={standings.fault} />
{:else if standings.value}
  {const { players, games, query } = $derived(standings.value)}
  <section class="panel v-stack" data-standings aria-busy={standings.busy}>
    {#if players.length}
      <StandingsTable {players} {query} />
      <p class="muted">{t('standings.games', { games })} {t('standings.tap')}</p>
    {:else}
      <p>{t(query.from || query.to ? 'standings.none-then' : 'standings.none')}</p>
    {/if}
    <div class="button-row">
      <a class="btn primary" href="/new/{game}#rated">{t('standings.new')}</a>
      {#if games}
        <Action data-action="download" run={download}><Download />{t('standings.download')}</Action>
      {/if}
    </div>
  </section>
{/if}

<details>
  <summary>{t('standings.how')}</summary>
  <ul class="muted">
    {#each ['rating', 'counts', 'season', 'mean'] as topic (topic)}
      <li>{t(`standings.how-${topic}`)}</li>
    {/each}
  </ul>
</details>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3) var(--space-4);
  }
  summary {
    font-weight: 600;
    line-height: var(--target);
    cursor: pointer;
  }
  ul {
    padding-left: var(--space-5);
  }
  li + li {
    margin-top: var(--space-2);
  }
</style>
