<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import { api, reply } from '../api/client';
  import { Latest } from '../api/latest.svelte';
  import { server } from '../api/server.svelte';
  import type { GameStatistics, RecordLine } from '../api/types';
  import { oneDecimal } from '../format';
  import { TableList } from '../home/table-list.svelte';
  import TableSection from '../home/TableSection.svelte';
  import { t } from '../i18n';
  import { queryValue, route, setQuery } from '../router.svelte';
  import { ownStanding } from '../standings/ranks';
  import Choice from '../widgets/Choice.svelte';
  import Fault from '../widgets/Fault.svelte';
  import { filterQuery, FILTERS } from './filters';
  import Filters from './Filters.svelte';
  import SoloRecord from './SoloRecord.svelte';
  import Statistics from './Statistics.svelte';

  interface Props {
    /** With no filter. */
    games: GameStatistics[];
    lines: RecordLine[];
  }

  let { games, lines }: Props = $props();
  const forSolo = route.parts[0] === 'record';
  const usual = $derived(
    forSolo
      ? server.games.find(({ min_players }) => min_players === 1)!.name
      : games.reduce((most, each) => (each.played > most.played ? each : most)).game,
  );
  const game = $derived(server.game(queryValue('game')) ?? server.game(usual)!);
  const filtered = $derived(FILTERS.some(queryValue));
  const ofGame = (all: GameStatistics[], name: string) => all.find((each) => each.game === name)!;

  const chosen = new Latest(async () => {
    const query = filterQuery(game.name);
    const list = new TableList((page) =>
      reply(api.GET('/api/v1/me/games', { params: { query: { ...query, ...page } } })),
    );
    const [all, standing] = await Promise.all([
      filtered ? reply(api.GET('/api/v1/me/statistics', { params: { query } })) : { games },
      filtered ? null : ownStanding(query.game),
      list.refresh(),
    ]);
    return { statistics: ofGame(all.games, query.game), standing, list };
  });
</script>

{#snippet solo()}
  {#if game.min_players === 1 && !filtered}
    <section class="panel v-stack" data-solo-record><SoloRecord {game} {lines} /></section>
  {/if}
{/snippet}

<div class="choices">
  <Choice
    label={t('standings.game')}
    values={server.games.map(({ name }) => name)}
    text={(name) => t(`${name}.title`)}
    bind:value={() => game.name, (game) => setQuery({ game, opponent: '', players: '' })}
  />
  <Filters {game} opponents={ofGame(games, game.name).opponents} />
</div>

{#if chosen.fault}
  <Fault error={chosen.fault} />
{:else if chosen.value}
  {const { statistics, standing, list } = $derived(chosen.value)}
  <div class="v-stack" data-profile aria-busy={chosen.busy}>
    {#if forSolo}{@render solo()}{/if}
    {#if standing}
      <a class="btn" href="/standings?game={statistics.game}" data-rating>
        <Trophy />{t('profile.rating', { ...standing, rating: oneDecimal(standing.rating) })}
      </a>
    {/if}
    {#if statistics.played}
      <Statistics {statistics} />
    {:else if filtered}
      {#if !list.tables.length}<p class="panel">{t('profile.no-match')}</p>{/if}
    {:else}
      <section class="panel v-stack">
        <p>{t('profile.none')}</p>
        <div><a class="btn primary" href="/new/{game.name}">{t('new.title')}</a></div>
      </section>
    {/if}
    {#if !forSolo}{@render solo()}{/if}
    <TableSection name="over" title={t('home.finished')} tables={list.tables} {list} />
  </div>
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-3);
  }
  @media (width < 40rem) {
    .choices {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
