<!-- A finished review, as it concerns one seat. -->
<script lang="ts">
  import type { TableInfo } from '../api/types';
  import type { GameContext } from '../game';
  import type { LoadedGame } from '../games';
  import { list, t } from '../i18n';
  import { queryValue, setQuery } from '../router.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Account from './Account.svelte';
  import Accuracies from './Accuracies.svelte';
  import MistakeList from './MistakeList.svelte';
  import OldMistakes from './OldMistakes.svelte';
  import PointsByRound from './PointsByRound.svelte';
  import {
    MEASURES,
    mistakesOf,
    replayAddress,
    tellingMeasure,
    type GameReview,
    type Numbered,
  } from './review';
  import TurnsChart from './TurnsChart.svelte';

  interface Props {
    table: TableInfo;
    game: LoadedGame;
    review: GameReview;
    context: GameContext<unknown> & { seat: number };
    showLine: (mistake: Numbered) => Promise<void>;
    afresh: () => void;
  }

  let { table, game, review, context, showLine, afresh }: Props = $props();
  const { turns, final, seats, rounds } = $derived(review);
  const { players, seat } = $derived(context);
  const measure = $derived(
    final
      ? (MEASURES.find((each) => each === queryValue('chart')) ?? tellingMeasure(turns))
      : 'points',
  );
  const values = $derived.by(() => {
    const result = table.result?.by_resignation ? null : table.result;
    const ends = final ? [final] : result ? [{ expected: result.scores, win_chances: null }] : [];
    return [...turns, ...ends].map(({ expected, win_chances }) =>
      measure === 'points' ? expected : win_chances!.map((chance) => 100 * chance),
    );
  });
  const skipped = $derived(turns.flatMap((turn, step) => (turn.skipped ? [String(step + 1)] : [])));
  const choose = (seat: number) => setQuery({ seat: String(seat) });
</script>

{#if seats}
  <Accuracies {review} {players} bind:seat={() => seat, choose} />
{:else if table.seats.length > 1}
  <Choice
    label={t('review.whose')}
    values={[...table.seats.keys()]}
    text={(index) => players[index].name}
    bind:value={() => seat, choose}
  />
{/if}

<section class="panel v-stack chart" data-review>
  {#if final}
    <Choice
      label={t('review.chart')}
      values={MEASURES.toReversed()}
      text={(each) => t(`review.measure.${each}`)}
      bind:value={() => measure, (chart) => setQuery({ chart })}
    />
  {:else}
    <h2>{t('review.measure.points')}</h2>
  {/if}
  <TurnsChart
    game={game.name}
    {review}
    {players}
    {seat}
    {measure}
    {values}
    link={(step) => replayAddress(table.id, step, turns[step]?.seat ?? seat)}
  />
  {#if skipped.length}
    <p data-skipped>{t('review.skipped', { count: skipped.length, turns: list(skipped) })}</p>
  {/if}
</section>

<div class="columns">
  {#if seats}
    <div class="account">
      <Account game={game.name} player={players[seat]} seat={seats[seat]} />
    </div>
  {/if}
  <div class="mistakes">
    {#if seats}
      <MistakeList {table} {game} {context} {seat} mistakes={mistakesOf(review, seat)} {showLine} />
    {:else}
      <OldMistakes table={table.id} {game} {context} {review} {seat} {afresh} />
    {/if}
  </div>
  {#if rounds.length}<PointsByRound {table} {game} {players} {rounds} />{/if}
</div>

<style>
  .chart {
    --gap: var(--space-2);
    padding-bottom: var(--space-1);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (width >= 60rem) {
    .columns {
      grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
    }
    .mistakes {
      grid-area: 1 / 1 / span 2;
    }
  }
</style>
