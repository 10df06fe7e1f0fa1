<!-- One point for each game, in order, and a line for the mean of the last few. -->
<script lang="ts">
  import type { ScoredGame } from '../api/types';
  import { dayOf, withMinus } from '../format';
  import { t } from '../i18n';
  import { axisTicks } from '../review/review';

  const HEIGHT = 200;
  const MARGIN = { left: 34, right: 10, top: 10, bottom: 26 };
  const TREND_GAMES = 5;

  let { scores }: { scores: ScoredGame[] } = $props();
  let width = $state(320);
  const last = $derived(scores.length - 1);
  let chosen = $derived(last);

  const points = $derived(scores.map(({ score }) => score));
  const ticks = $derived(axisTicks(Math.min(...points), Math.max(...points)));
  const step = $derived((width - MARGIN.left - MARGIN.right) / scores.length);
  const radius = $derived(Math.max(1.5, Math.min(4.5, step / 2)));
  const trend = $derived(
    points.map((_, index) => {
      const recent = points.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
      return recent.reduce((sum, score) => sum + score) / recent.length;
    }),
  );
  const x = (index: number) => MARGIN.left + step * (index + 0.5);
  const y = (score: number) =>
    MARGIN.top +
    ((HEIGHT - MARGIN.top - MARGIN.bottom) * (ticks.at(-1)! - score)) / (ticks.at(-1)! - ticks[0]);
  const words = ({ ended, score }: ScoredGame) => t('profile.point', { day: dayOf(ended), score });
  const choose = (index: number) => (chosen = Math.max(0, Math.min(last, index)));

  function point(event: PointerEvent): void {
    const along = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    choose(Math.floor((along - MARGIN.left) / step));
  }

  function press(event: KeyboardEvent): void {
    const index = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: last }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    choose(index);
  }
</script>

<figure bind:clientWidth={width} data-score-chart>
  <div class="button-row">
    <strong>{words(scores[chosen])}</strong>
    <a class="btn" href="/table/{scores[chosen].table}">{t('profile.open')}</a>
  </div>
  <svg
    viewBox="0 0 {width} {HEIGHT}"
    height={HEIGHT}
    role="slider"
    tabindex="0"
    aria-label={t('profile.scores')}
    aria-valuemin="0"
    aria-valuemax={last}
    aria-valuenow={chosen}
    aria-valuetext={words(scores[chosen])}
    onpointerdown={point}
    onpointermove={point}
    onkeydown={press}
  >
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{withMinus(tick)}</text>
    {/each}
    <text x={MARGIN.left} y={HEIGHT - 4}>{dayOf(scores[0].ended)}</text>
    <text x={width - MARGIN.right} y={HEIGHT - 4} text-anchor="end">
      {dayOf(scores[last].ended)}
    </text>
    <line class="cursor" x1={x(chosen)} x2={x(chosen)} y1={MARGIN.top} y2={y(ticks[0])} />
    <polyline points={trend.map((score, index) => `${x(index)},${y(score)}`).join(' ')} />
    {#each scores as { table, score, won }, index (table)}
      <circle class={{ won }} cx={x(index)} cy={y(score)} r={index === chosen ? 6 : radius} />
    {/each}
  </svg>
  <figcaption class="muted">{t('profile.chart-key', { games: TREND_GAMES })}</figcaption>
</figure>

<style>
  .button-row {
    flex-wrap: nowrap;
    justify-content: space-between;
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }
  svg {
    display: block;
    width: 100%;
    margin-bottom: var(--space-2);
    touch-action: pan-y;
  }
  svg:not(:focus-visible) {
    outline: none;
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
  .won {
    fill: var(--accent);
  }
</style>
