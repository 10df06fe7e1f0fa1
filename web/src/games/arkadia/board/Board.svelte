<!-- The board: its layers, and the pointer and keys on it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { PanZoom } from '$shell/widgets';
  import type { Revealing } from '$shell/widgets/PanZoom.svelte';
  import { onMount, tick } from 'svelte';
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import '../art/land.css';
  import { outline } from '../art/outline';
  import { VERGE } from '../art/scenery';
  import Terrain from '../art/Terrain.svelte';
  import { STOREY } from '../art/Tower.svelte';
  import { UNIT, middleOf, type Point } from '../geometry';
  import { boardKey, pressAt, tap } from '../play/controls';
  import type { Intent } from '../play/intent.svelte';
  import { clamp } from '../play/snapping';
  import Forecast from './Forecast.svelte';
  import Guides from './Guides.svelte';
  import { getLayer } from './layer';
  import Plan from './Plan.svelte';
  import Ratings from './Ratings.svelte';
  import Rulers from './Rulers.svelte';
  import Town from './Town.svelte';

  let { intent }: { intent: Intent } = $props();

  const MARGIN = VERGE + 6;
  const THUMB = 44;
  const WHEEL_PAUSE_MS = 160;
  const DRAG_SQUARES = 0.25;
  const small = new MediaQuery('(max-width: 700px), (max-height: 560px)');
  const layer = getLayer();
  const help = $props.id();

  const table = $derived(intent.table);
  const columns = $derived(table.view.layout.width);
  const rows = $derived(table.view.layout.height);
  const width = $derived(columns * UNIT + 2 * MARGIN);
  const height = $derived(rows * UNIT + 2 * MARGIN);
  const carrying = $derived(intent.tool?.kind === 'card');

  let board: HTMLElement;
  let svg: SVGSVGElement;
  let panZoom: PanZoom;
  let forecastLow = $state(false);
  let lastWheel = 0;
  let drag: { from: Point; aim: Point; moved: boolean } | null = null;

  // Safari's `getScreenCTM` leaves out the zoom, which is a CSS transform.
  function toScreen(): DOMMatrix {
    const box = svg.getBoundingClientRect();
    return new DOMMatrix()
      .translate(box.x, box.y)
      .scale(box.width / width)
      .translate(MARGIN, MARGIN);
  }

  function pointAt({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen().inverse());
    // The top of a tower is drawn above its square.
    const lift = table.view.step === 'castle' ? (table.view.castle.floor - 1) * STOREY : 0;
    return { x: x / UNIT - 0.5, y: (y + lift) / UNIT - 0.5 };
  }

  const onScreen = (cell: Point): Point => toScreen().transformPoint(middleOf(cell));

  const inside = ({ x, y }: Point): Point => ({ x: clamp(x, columns - 1), y: clamp(y, rows - 1) });

  function onpointermove(event: PointerEvent): void {
    const at = pointAt(event);
    if (event.pointerType === 'mouse') {
      intent.device = 'mouse';
      intent.aim = inside(at);
    } else if (drag) {
      const [dx, dy] = [at.x - drag.from.x, at.y - drag.from.y];
      drag.moved ||= Math.hypot(dx, dy) > DRAG_SQUARES;
      if (drag.moved) intent.aim = inside({ x: drag.aim.x + dx, y: drag.aim.y + dy });
    }
  }

  function onpointerleave(): void {
    // A building stays in sight, so that the buttons can be seen to turn it.
    if (intent.device === 'mouse' && !carrying) intent.aim = null;
  }

  function onclick(event: MouseEvent): void {
    const at = inside(pointAt(event));
    if (intent.device !== 'touch') {
      intent.aim = at;
      pressAt(intent, at);
    } else if (!drag?.moved) intent.inTurn(() => tap(intent, at));
  }

  function onwheel(event: WheelEvent): void {
    if (!carrying || event.ctrlKey) return;
    event.preventDefault();
    // A touchpad sends a stream of small steps, which must not spin the building.
    if (event.timeStamp - lastWheel < WHEEL_PAUSE_MS) return;
    lastWheel = event.timeStamp;
    intent.turn(event.deltaY > 0);
  }

  function oncontextmenu(event: MouseEvent): void {
    if (!carrying) return;
    event.preventDefault();
    if (intent.device === 'mouse') intent.flip();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== board || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!boardKey(intent, event)) return;
    event.preventDefault();
    void show('[data-cursor]');
  }

  /** Pans to the first thing that matches, if it is out of sight. */
  export async function show(selector: string, how?: Revealing): Promise<void> {
    await tick();
    const element = svg?.querySelector(selector);
    if (element) panZoom?.reveal(element, how);
  }

  /** Pans to a place for the thing in hand, if none is in sight. */
  export function showReach(): void {
    const { left, right, top, bottom } = board.getBoundingClientRect();
    const inSight = intent.reach
      .map(onScreen)
      .some(({ x, y }) => x > left && x < right && y > top && y < bottom);
    if (intent.reach.length && !inSight) void show('[data-first-in-reach]');
  }

  export function focus(): void {
    intent.aimAtLegal();
    board.focus({ preventScroll: true });
    void show('[data-cursor]');
  }

  // A custom layout's lot may lie anywhere. The board takes a frame to find its size first.
  onMount(() => {
    requestAnimationFrame(() => requestAnimationFrame(() => show('[data-lot]')));
  });

  // Rotate and Flip can bring a building out at a place that has been panned away from.
  $effect(() => {
    if (intent.attempt && intent.device === 'touch') void show('[data-attempt]', { partly: true });
  });

  // The forecast keeps to the half of the board that the player is not looking at.
  $effect(() => {
    if (!intent.cell) return;
    const frame = board.getBoundingClientRect();
    forecastLow = onScreen(intent.cell).y < frame.top + frame.height * 0.4;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
<div
  class="board arkadia-land"
  role="application"
  tabindex="0"
  aria-label={t('arkadia.board.label', { columns, rows })}
  aria-describedby={help}
  data-board
  bind:this={board}
  {onkeydown}
  onfocus={() => intent.device === 'keyboard' && !intent.aim && intent.aimAtLegal()}
>
  <PanZoom
    {width}
    {height}
    startScale={small.current ? THUMB / UNIT : 0}
    wheel={!carrying}
    steady
    bind:this={panZoom}
  >
    <svg
      class="terrain"
      {width}
      {height}
      viewBox="{-MARGIN} {-MARGIN} {width} {height}"
      aria-hidden="true"
    >
      <Terrain {columns} {rows} />
    </svg>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the keys are the board's) -->
    <svg
      class={{ aiming: intent.attempt?.preview }}
      {width}
      {height}
      viewBox="{-MARGIN} {-MARGIN} {width} {height}"
      role="group"
      data-squares
      bind:this={svg}
      {onclick}
      {oncontextmenu}
      {onpointermove}
      onpointerdowncapture={() => (drag = null)}
      {onpointerleave}
      {@attach (element: SVGElement) =>
        on(element, 'wheel', onwheel as EventListener, { passive: false })}
    >
      <Town {table} />
      <g aria-hidden="true" pointer-events="none">
        <Plan {intent} />
        <Guides {intent} />
        <Ratings {intent} />
      </g>
      {#if layer}<layer.component {...layer.props} />{/if}
      {#if carrying && intent.attempt && intent.device === 'touch'}
        <!-- A finger on the building drags it, not the board. -->
        <path
          d={outline(intent.attempt.cells)}
          fill="transparent"
          aria-hidden="true"
          onpointerdown={(event) =>
            (drag = { from: pointAt(event), aim: intent.aim!, moved: false })}
          {@attach (element: SVGElement) =>
            on(element, 'touchstart', (event) => event.stopPropagation(), { passive: true })}
        />
      {/if}
    </svg>
    {#snippet overlay({ x, y, k })}
      <Rulers {columns} {rows} origin={{ x: x + MARGIN * k, y: y + MARGIN * k }} scale={k} />
    {/snippet}
  </PanZoom>
  <Forecast {intent} low={forecastLow} />
  <p class="keys" id={help}>{t('arkadia.board.keys')}</p>
</div>

<style>
  .board {
    position: relative;
    height: 100%;
    overflow: clip;
    border-radius: inherit;
    background: var(--wild);
  }
  .board:focus-visible {
    outline-offset: 0;
  }
  svg {
    position: absolute;
    overflow: visible;
  }
  /* On a layer of its own, the land is not painted again whenever the pointer moves. */
  .terrain {
    will-change: opacity;
    pointer-events: none;
  }
  .aiming {
    cursor: pointer;
  }
  .keys {
    position: absolute;
    bottom: 0;
    left: 0;
    display: none;
    padding: 1px var(--space-2);
    border-top-right-radius: var(--radius-sm);
    background: var(--bar);
    color: var(--on-bar);
    font-size: var(--text-xs);
    pointer-events: none;
  }
  .board:focus-visible .keys {
    display: block;
  }
</style>
