<!-- Each player's expected result by turn. A click opens that turn; the figures are also a table. -->
<script lang="ts">
  import type { Player } from '../game';
  import { t } from '../i18n';
  import { navigate } from '../router.svelte';
  import PlayerName from '../widgets/PlayerName.svelte';
  import { axisTicks } from './review';

  interface Props {
    players: Player[];
    /** By step, then by player. */
    values: number[][];
    /** Points to number, from 1. */
    marks: { step: number; index: number }[];
    link: (step: number) => string;
  }

  const HEIGHT = 260;
  const MARGIN = { left: 32, right: 14, top: 14, bottom: 24 };
  const SYMBOL_SPACING_PX = 70;

  let { players, values, marks, link }: Props = $props();
  let width = $state(600);
  let pointed = $state<number | null>(null);

  const last = $derived(values.length - 1);
  const ticks = $derived(axisTicks(Math.min(...values.flat()), Math.max(...values.flat())));
  const span = $derived(width - MARGIN.left - MARGIN.right);
  const symbolEvery = $derived(Math.ceil((SYMBOL_SPACING_PX * last) / span) || 1);
  const x = (step: number) => MARGIN.left + (span * step) / Math.max(1, last);
  const y = (value: number) =>
    MARGIN.top +
    ((HEIGHT - MARGIN.top - MARGIN.bottom) * (ticks.at(-1)! - value)) / (ticks.at(-1)! - ticks[0]);

  function stepAt(event: MouseEvent): number {
    const along = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    return Math.max(0, Math.min(last, Math.round(((along - MARGIN.left) / span) * last)));
  }
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    <span class="muted">{t('review.turn-number', { number: (pointed ?? last) + 1 })}</span>
    {#each players as player (player.index)}
      <span><PlayerName {player} />: {values[pointed ?? last][player.index].toFixed(0)}</span>
    {/each}
  </figcaption>
  <svg
    viewBox="0 0 {width} {HEIGHT}"
    height={HEIGHT}
    aria-hidden="true"
    onpointermove={(event) => (pointed = stepAt(event))}
    onpointerleave={() => (pointed = null)}
    onclick={(event) => navigate(link(stepAt(event)))}
  >
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={x(last)} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{tick}</text>
    {/each}
    {#each axisTicks(0, last).filter((turn) => turn > 0 && turn <= last + 1) as turn (turn)}
      <text x={x(turn - 1)} y={HEIGHT - 4} text-anchor="middle">{turn}</text>
    {/each}
    {#if pointed !== null}<line
        class="cursor"
        x1={x(pointed)}
        x2={x(pointed)}
        y1={MARGIN.top}
        y2={y(ticks[0])}
      />{/if}
    {#each players as { index, colour, symbol } (index)}
      <g class="series" style:--colour={colour}>
        <polyline points={values.map((row, step) => `${x(step)},${y(row[index])}`).join(' ')} />
        {#each values as row, step (step)}
          {#if (last - step) % symbolEvery === 0}<path
              d={symbol}
              transform="translate({x(step) - 7} {y(row[index]) - 7}) scale(0.58)"
            />{/if}
        {/each}
      </g>
    {/each}
    {#each marks as { step, index }, rank (step)}
      <g class="mark" transform="translate({x(step)} {y(values[step][index])})">
        <circle r="10" /><text y="4" text-anchor="middle">{rank + 1}</text>
      </g>
    {/each}
  </svg>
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
          <th scope="row">
            <a href={link(step)}>{t('review.turn-number', { number: step + 1 })}</a>
          </th>
          {#each row as value, index (index)}<td>{value.toFixed(1)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  svg {
    display: block;
    width: 100%;
    cursor: pointer;
  }
  line {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  .series {
    color: color-mix(in srgb, var(--colour) 82%, var(--ink));
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  path {
    fill: currentColor;
    stroke: var(--surface);
    stroke-width: 2;
  }
  .mark circle {
    fill: var(--danger);
    stroke: var(--surface);
    stroke-width: 2;
  }
  .mark text {
    fill: var(--surface);
    font-weight: 700;
  }
  summary {
    line-height: var(--target);
    cursor: pointer;
  }
</style>
