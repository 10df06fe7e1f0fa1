<!-- The coordinates along the frame's edges, once those on the verge have been panned out of sight. -->
<script lang="ts">
  import { VERGE } from '../art/scenery';
  import { UNIT, columnName, type Point } from '../geometry';

  interface Props {
    columns: number;
    rows: number;
    /** Where the first square's corner is in the frame. */
    origin: Point;
    scale: number;
  }

  let { columns, rows, origin, scale }: Props = $props();
  const hidden = (edge: number) => edge < VERGE * scale * 0.8;
</script>

<div class="rulers" aria-hidden="true" style:--square="{UNIT * scale}px">
  {#if hidden(origin.y)}
    <div class="columns" style:translate="{origin.x}px">
      {#each { length: columns }, x (x)}<span>{columnName(x)}</span>{/each}
    </div>
  {/if}
  {#if hidden(origin.x)}
    <div class="rows" style:translate="0 {origin.y}px">
      {#each { length: rows }, y (y)}<span>{y + 1}</span>{/each}
    </div>
  {/if}
</div>

<style>
  .rulers {
    position: absolute;
    inset: 0;
    overflow: clip;
    isolation: isolate;
    color: var(--coordinate);
    font-size: 11px;
    font-weight: 700;
    pointer-events: none;
  }
  .columns,
  .rows {
    position: absolute;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--earth) 92%, transparent);
    line-height: 14px;
  }
  .columns {
    z-index: 1;
    grid-auto-columns: var(--square);
    grid-auto-flow: column;
  }
  .rows {
    grid-auto-rows: var(--square);
    width: 16px;
  }
</style>
