<!-- The axes of a chart, and a cursor that the pointer and the arrow keys move along it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withMinus } from '../format';
  import type { Scales } from './axis';

  interface Props {
    label: string;
    /** How many places there are along the bottom. */
    count: number;
    chosen: number;
    /** The chosen place in words. */
    words: string;
    ticks: number[];
    unit?: string;
    /** Written under places. Without an `index`, at the two ends. */
    captions: { text: string; index?: number }[];
    height?: number;
    /** On a click or Enter. A finger only moves the cursor, as it cannot look first. */
    onopen?: (index: number) => void;
    children: Snippet<[Scales]>;
  }

  const MARGIN = { left: 40, right: 10, top: 14, bottom: 26 };

  let {
    label,
    count,
    chosen = $bindable(),
    words,
    ticks,
    unit = '',
    captions,
    height = 200,
    onopen,
    children,
  }: Props = $props();
  let width = $state(320);
  let byMouse = false;

  const right = $derived(width - MARGIN.right);
  const bottom = $derived(height - MARGIN.bottom);
  const pitch = $derived((right - MARGIN.left) / count);
  const x = (index: number) => MARGIN.left + pitch * (index + 0.5);
  const y = (value: number) =>
    bottom - ((bottom - MARGIN.top) * (value - ticks[0])) / (ticks.at(-1)! - ticks[0]);
  const line = (values: number[]) => values.map((value, at) => `${x(at)},${y(value)}`).join(' ');
  const choose = (index: number) => (chosen = Math.max(0, Math.min(count - 1, index)));

  function point(event: PointerEvent): void {
    const along = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    byMouse = event.pointerType === 'mouse';
    choose(Math.floor((along - MARGIN.left) / pitch));
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter') return onopen?.(chosen);
    const index = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: count }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    choose(index);
  }
</script>

<div bind:clientWidth={width}>
  <svg
    class={{ opens: onopen }}
    viewBox="0 0 {width} {height}"
    {height}
    role="slider"
    tabindex="0"
    aria-label={label}
    aria-valuemin="0"
    aria-valuemax={count - 1}
    aria-valuenow={chosen}
    aria-valuetext={words}
    onpointerdown={point}
    onpointermove={point}
    onclick={() => byMouse && onopen?.(chosen)}
    onkeydown={press}
  >
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={right} y1={y(tick)} y2={y(tick)} />
      <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{withMinus(tick)}{unit}</text>
    {/each}
    {#each captions as { text, index }, place (place)}
      <text
        x={index === undefined ? (place ? right : MARGIN.left) : x(index)}
        y={height - 4}
        text-anchor={index === undefined ? (place ? 'end' : 'start') : 'middle'}
      >
        {text}
      </text>
    {/each}
    <line class="cursor" x1={x(chosen)} x2={x(chosen)} y1={MARGIN.top} y2={bottom} />
    {@render children({ x, y, pitch, line })}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    touch-action: pan-y;
    user-select: none;
  }
  svg:not(:focus-visible) {
    outline: none;
  }
  .opens {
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
</style>
