<script lang="ts">
  import type { TableInfo } from '../api/types';
  import type { Options } from '../game';
  import type { LoadedGame } from '../games';
  import { list, t } from '../i18n';
  import { playersOf } from '../players';
  import { planText } from '../table/coach/plans';
  import ScoreSheet from '../table/results/ScoreSheet.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Rich from '../widgets/Rich.svelte';
  import LineChart from './LineChart.svelte';
  import type { Analysis } from './review';

  let { table, game, analysis }: { table: TableInfo; game: LoadedGame; analysis: Analysis } =
    $props();
  const { turns, costliest, rounds } = $derived(analysis);
  const players = $derived(playersOf(table, turns[0].expected.length));
  let seat = $derived(table.you.seats[0] ?? 0);
  let round = $derived(rounds.length - 1);
  const context = $derived({
    catalogue: game.catalogue,
    players,
    seat,
    options: table.options as Options,
  });
  const skipped = $derived(turns.flatMap((turn, step) => (turn.skipped ? [String(step + 1)] : [])));
  const replayAt = (step: number) =>
    `/table/${table.id}/replay?step=${step}&eyes=${turns[step]?.seat ?? seat}`;
</script>

<section class="panel v-stack" data-review>
  <h2>{t('review.chart')}</h2>
  <LineChart
    {players}
    values={[
      ...turns.map((turn) => turn.expected),
      ...(table.result && !table.result.by_resignation ? [table.result.scores] : []),
    ]}
    marks={costliest[seat].map((step) => ({ step, index: seat }))}
    link={replayAt}
  />
</section>

<div class="columns">
  <section class="panel v-stack">
    <h2>{t('review.costliest')}</h2>
    {#if table.seats.length > 1}
      <Choice
        label={t('review.whose')}
        values={[...table.seats.keys()]}
        text={(index) => players[index].name}
        bind:value={seat}
      />
    {/if}
    {#each costliest[seat] as step, rank (step)}
      {const turn = $derived(turns[step])}
      <a class="mistake" href={replayAt(step)} data-mistake>
        <span class="rank">{rank + 1}</span>
        <span>
          <strong>
            {t('review.turn', {
              number: step + 1,
              round: turn.round,
              points: turn.loss.toFixed(1),
            })}
          </strong>
          {#if turn.better}<span>
              {t('review.instead')}
              <Rich text={planText(game.module, turn.better, context)} />
            </span>{/if}
        </span>
      </a>
    {:else}
      <p>{t('review.no-mistakes')}</p>
    {/each}
    {#if skipped.length}
      <p data-skipped>{t('review.skipped', { count: skipped.length, turns: list(skipped) })}</p>
    {/if}
    <p class="muted">{t('review.fair')}</p>
  </section>

  {#if rounds.length}
    <section class="panel v-stack">
      <h2>{t('review.points')}</h2>
      <label class="field">
        <span>{t('review.after-round', { round: rounds[round].round })}</span>
        {#if rounds.length > 1}<input
            type="range"
            min="0"
            max={rounds.length - 1}
            bind:value={round}
          />{/if}
      </label>
      <ScoreSheet
        {game}
        {players}
        sheet={rounds[round].points}
        before={rounds[round - 1]?.points}
        table={round === rounds.length - 1 ? table : undefined}
      />
    </section>
  {/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
  .mistake {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    font-size: var(--text-sm);
    text-decoration: none;
  }
  .mistake:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .rank {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--danger);
    color: var(--surface);
    font-weight: 700;
  }
  strong {
    display: block;
  }
  input {
    height: var(--target);
    margin: 0;
  }
</style>
