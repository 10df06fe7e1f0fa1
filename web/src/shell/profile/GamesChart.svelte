<!-- One point for each game, in order, and a line for the mean of the last few. -->
<script lang="ts" module>
  export const TREND_GAMES = 5;
</script>

<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { ticksFor } from '../charts/axis';
  import Chart from '../charts/Chart.svelte';
  import { dayOf } from '../format';

  interface Props extends HTMLAttributes<HTMLElement> {
    label: string;
    games: { ended: number; value: number; words: string; href: string; filled: boolean }[];
    unit?: string;
    /** The words on the button that opens the chosen game. */
    open: string;
    caption: string;
  }

  let { label, games, unit, open, caption, ...figure }: Props = $props();
  let chosen = $derived(games.length - 1);
  const values = $derived(games.map(({ value }) => value));
  const trend = $derived(
    values.map((_, index) => {
      const recent = values.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
      return recent.reduce((sum, value) => sum + value) / recent.length;
    }),
  );
  // A share cannot pass 100%, nor should its axis.
  const ticks = $derived(ticksFor(unit === '%' ? [...values, 90, 100] : values));
</script>

<figure class="v-stack" {...figure}>
  <div class="button-row">
    <strong>{games[chosen].words}</strong>
    <a class="btn" href={games[chosen].href}>{open}</a>
  </div>
  {#if games.length > 1}<Chart
      {label}
      {unit}
      {ticks}
      count={games.length}
      words={games[chosen].words}
      captions={[games[0], games.at(-1)!].map(({ ended }) => ({ text: dayOf(ended) }))}
      bind:chosen
    >
      {#snippet children({ x, y, pitch, line })}
        <polyline points={line(trend)} />
        {#each games as { href, value, filled }, index (href)}
          <circle
            class={{ filled }}
            cx={x(index)}
            cy={y(value)}
            r={index === chosen ? 6 : Math.max(1.5, Math.min(4.5, pitch / 2))}
          />
        {/each}
      {/snippet}
    </Chart>
    <figcaption class="muted">{caption}</figcaption>{/if}
</figure>

<style>
  figure {
    --gap: var(--space-1);
  }
  .button-row {
    flex-wrap: nowrap;
    justify-content: space-between;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .filled {
    fill: var(--accent);
  }
</style>
