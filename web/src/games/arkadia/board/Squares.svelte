<!-- A grid of squares to pick, for laying over a drawing. It is one stop for Tab; arrows move in it. -->
<script lang="ts">
  import { ARROWS, UNIT, cellOf, squareName } from '../geometry';
  import { clamp } from '../play/snapping';

  interface Props {
    columns: number;
    rows: number;
    name: string;
    label: (square: string) => string;
    onpick: (square: string) => void;
    marked?: string[];
    faulty?: string[];
  }

  let { columns, rows, name, label, onpick, marked = [], faulty = [] }: Props = $props();
  let group: SVGGElement;
  let latest = $state('a1');

  const cells = $derived(
    Array.from({ length: columns * rows }, (_, at) => ({
      x: at % columns,
      y: Math.floor(at / columns),
    })),
  );
  const inside = (x: number, y: number) =>
    squareName({ x: clamp(x, columns - 1), y: clamp(y, rows - 1) });
  const stop = $derived(inside(cellOf(latest).x, cellOf(latest).y));

  function pick(event: Event, square: string): void {
    event.stopPropagation();
    onpick((latest = square));
  }

  function onkeydown(event: KeyboardEvent, square: string): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!step) return pick(event, square);
    event.stopPropagation();
    latest = inside(cellOf(square).x + step.x, cellOf(square).y + step.y);
    const next = group.querySelector<SVGElement>(`[data-square=${latest}]`)!;
    next.focus({ preventScroll: true });
    next.dispatchEvent(new Event('reveal', { bubbles: true }));
  }
</script>

<g role="group" aria-label={name} bind:this={group}>
  {#each cells as cell (squareName(cell))}
    {const square = $derived(squareName(cell))}
    <rect
      class={{ marked: marked.includes(square), faulty: faulty.includes(square) }}
      x={cell.x * UNIT + 2}
      y={cell.y * UNIT + 2}
      width={UNIT - 4}
      height={UNIT - 4}
      rx="6"
      role="button"
      tabindex={square === stop ? 0 : -1}
      aria-label={label(square)}
      data-square={square}
      onclick={(event) => pick(event, square)}
      onkeydown={(event) => onkeydown(event, square)}
    />
  {/each}
</g>

<style>
  rect {
    fill: transparent;
    stroke: transparent;
    stroke-width: 4;
    outline: none;
    cursor: pointer;
  }
  @media (hover: hover) {
    rect:hover {
      stroke: var(--legal);
    }
  }
  rect.marked {
    fill: #ff4fd066;
    stroke: var(--highlight);
  }
  rect.faulty {
    fill: #f0301c55;
    stroke: #f0301c;
  }
  rect:focus-visible {
    stroke: var(--focus);
    stroke-width: 7;
  }
</style>
