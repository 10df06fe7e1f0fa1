<!-- Each player's outlook by turn, with one seat's mistakes on it. The figures are also a table. -->
<script lang="ts">
  import { amountText, chanceText, percentText } from '../advice/why';
  import { axisTicks, PERCENT_TICKS, ticksFor } from '../charts/axis';
  import Chart from '../charts/Chart.svelte';
  import type { Player } from '../game';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import PlayerName from '../widgets/PlayerName.svelte';
  import { mistakesOf, type GameReview, type Measure, type Numbered } from './review';
  import { changeText, figureText, stepText } from './words';

  interface Props {
    game: string;
    review: GameReview;
    players: Player[];
    seat: number;
    measure: Measure;
    /** By step, then by player, in the unit shown. */
    values: number[][];
    link: (step: number) => string;
  }

  const SYMBOL_SPACING_PX = 90;
  const HEIGHT_PX = 240;
  const MARK_PX = 20;

  let { game, review, players, seat, measure, values, link }: Props = $props();
  const last = $derived(values.length - 1);
  const percent = $derived(measure === 'win_chance');
  const mistakes = $derived(mistakesOf(review, seat));
  let chosen = $derived(mistakes[0]?.turn ?? 0);
  const change = $derived(review.turns[chosen]?.change?.[seat][measure]);
  /** In points under either chart: a chance from play-outs can contradict the one that is drawn. */
  const forgone = $derived(
    mistakes.reduce((sum, { turn, cost }) => (turn === chosen ? sum + cost.points : sum), 0),
  );
  /** The chosen seat's line is drawn last, over the others. */
  const drawn = $derived([...players.filter(({ index }) => index !== seat), players[seat]]);

  function placeText(step: number): string {
    const round = review.turns[step]?.round;
    return round ? stepText(game, step, round) : t('review.part.end');
  }
  function valueText(step: number, index: number): string {
    const value = values[step][index];
    if (!percent) return figureText(value, measure);
    return (step < last ? chanceText : percentText)(value / 100);
  }

  /** How many larger mistakes have a mark that this one's would lie on. */
  const crowding = ({ turn, rank }: Numbered, pitch: number) =>
    mistakes.filter(
      (each) => each.rank < rank && Math.abs(each.turn - turn) * pitch < MARK_PX * 0.8,
    ).length;
</script>

<figure>
  <Chart
    label={t(`review.measure.${measure}`)}
    count={values.length}
    words="{placeText(chosen)}: {valueText(chosen, seat)}"
    ticks={percent ? PERCENT_TICKS : ticksFor(values.flat())}
    unit={percent ? '%' : ''}
    height={HEIGHT_PX}
    captions={axisTicks(0, last)
      .filter((turn) => turn > 0 && turn <= last)
      .map((turn) => ({ text: String(turn), index: turn - 1 }))}
    onopen={(step) => navigate(link(step))}
    bind:chosen
  >
    {#snippet children({ x, y, pitch, line })}
      {#each drawn as { index, colour, symbol } (index)}
        {const points = $derived(line(values.map((row) => row[index])))}
        <g class={['series', { other: index !== seat }]} style:--colour={colour}>
          {#if percent && index === seat}
            <polygon points="{x(0)},{y(0)} {points} {x(last)},{y(0)}" />
          {/if}
          <polyline {points} />
          {#each values as row, step (step)}
            <!-- On the chosen line, symbols would pass for marks of mistakes. -->
            {#if index === seat ? step === last : (last - step) % Math.ceil(SYMBOL_SPACING_PX / pitch) === 0}<path
                d={symbol}
                transform="translate({x(step) - 7} {y(row[index]) - 7}) scale(0.58)"
              />{/if}
          {/each}
        </g>
      {/each}
      {#each mistakes as { also, size, rank } (rank)}
        {#each also as step (step)}<circle
            style:--size="var(--{size})"
            cx={x(step)}
            cy={y(values[step][seat])}
            r="5"
          />{/each}
      {/each}
      {#each mistakes.toReversed() as mistake (mistake.rank)}
        {const { turn, size, rank } = $derived(mistake)}
        {const level = $derived(y(values[turn][seat]))}
        {const inward = $derived(level < HEIGHT_PX / 2 ? 1 : -1)}
        <g class="mark" style:--size="var(--{size})" data-chart-mark={turn}>
          <g
            transform="translate({x(turn)} {level +
              inward * MARK_PX * Math.min(2, crowding(mistake, pitch))})"
          >
            <circle r={MARK_PX / 2} /><text y="4" text-anchor="middle">{rank}</text>
          </g>
        </g>
      {/each}
    {/snippet}
  </Chart>
  <figcaption>
    <p>
      <a href={link(chosen)}>{placeText(chosen)}</a>
      {#each players as player (player.index)}
        <span><PlayerName {player} /> {valueText(chosen, player.index)}</span>
      {/each}
    </p>
    <p class="muted" data-change>
      {#if change}
        <span>{t('review.change', { name: players[seat].name })}</span>
        {const scale = $derived(percent ? 100 : 1)}
        {const parts = $derived({
          choices: change.mistakes + change.other_choices,
          luck: change.luck,
        })}
        {#each Object.entries(parts) as [part, value] (part)}
          <span>{t(`review.part.${part}`)} <b>{changeText(value * scale, measure)}</b></span>
        {/each}
        {#if forgone >= 0.5}
          <span>{t('review.forgone', { amount: amountText(game, forgone) })}</span>
        {/if}
      {/if}
    </p>
  </figcaption>
</figure>
<details>
  <summary class="muted">{t('review.as-table')}</summary>
  <table class="figures">
    <thead>
      <tr>
        <td></td>
        {#each players as player (player.index)}<th scope="col"><PlayerName {player} /></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each values as row, step (step)}
        <tr>
          <th scope="row"><a href={link(step)}>{placeText(step)}</a></th>
          {#each row.keys() as index (index)}<td>{valueText(step, index)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    min-height: 1lh;
    margin-top: var(--space-1);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  a {
    font-weight: 600;
  }
  .series {
    color: color-mix(in srgb, var(--colour) 82%, var(--ink));
  }
  .other {
    opacity: 0.55;
  }
  polygon {
    fill: currentColor;
    opacity: 0.14;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .other polyline {
    stroke-width: 1.5;
  }
  path,
  circle {
    fill: var(--size, currentColor);
    stroke: var(--surface);
    stroke-width: 2;
  }
  text {
    fill: #fff;
    font-size: 11px;
    font-weight: 700;
  }
  summary {
    line-height: var(--target);
    cursor: pointer;
  }
</style>
