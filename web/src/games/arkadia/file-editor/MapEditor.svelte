<!-- The board as it will be played on. A click puts a camp on a square, or takes it off. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { range, toggle } from '$shell/editor/fields';
  import { t } from '$shell/i18n';
  import { PanZoom } from '$shell/widgets';
  import '../art/land.css';
  import { VERGE } from '../art/scenery';
  import Tent from '../art/Tent.svelte';
  import Terrain from '../art/Terrain.svelte';
  import Rulers from '../board/Rulers.svelte';
  import Squares from '../board/Squares.svelte';
  import { UNIT, cellOf, onSquare } from '../geometry';
  import type { Catalogue } from '../types';
  import type { Drawing } from './drawing';

  interface Props {
    drawing: Drawing;
    limits: Catalogue['limits'];
    /** In how many places the castle can stand, once the engine has said. */
    lots?: number;
  }

  let { drawing = $bindable(), limits, lots }: Props = $props();
  const MARGIN = VERGE + 6;
  const THUMB = 44;
  const LEAST = { columns: 4, rows: 3 };
  const touch = new MediaQuery('(pointer: coarse)');

  const { columns, rows } = $derived(drawing);
  const width = $derived(columns * UNIT + 2 * MARGIN);
  const height = $derived(rows * UNIT + 2 * MARGIN);
  const camps = $derived(
    drawing.camps.filter((camp) => cellOf(camp).x < columns && cellOf(camp).y < rows),
  );
</script>

<p class="muted">{t('arkadia.file-editor.map-help')}</p>
<div class="button-row">
  {#each ['columns', 'rows'] as const as side (side)}
    <label class="check">
      {t(`arkadia.file-editor.${side}`)}
      <select class="input" data-side={side} bind:value={drawing[side]}>
        {#each range(limits[side] + 1).slice(LEAST[side]) as size (size)}
          <option value={size}>{size}</option>
        {/each}
      </select>
    </label>
  {/each}
  <button class="btn" data-action="clear-camps" onclick={() => (drawing.camps = [])}>
    {t('arkadia.file-editor.clear')}
  </button>
</div>
<div class="map arkadia-land" data-map style:aspect-ratio="{width} / {height}">
  <PanZoom
    {width}
    {height}
    startScale={touch.current ? THUMB / UNIT : 0}
    startAt={0}
    startAcross={0}
    wheel={false}
  >
    <svg {width} {height} viewBox="{-MARGIN} {-MARGIN} {width} {height}" role="group">
      <g aria-hidden="true">
        <Terrain {columns} {rows} />
        {#each camps as square (square)}<g transform={onSquare(square)}><Tent /></g>{/each}
      </g>
      <Squares
        {columns}
        {rows}
        name={t('arkadia.board.label', { columns, rows })}
        label={(square) =>
          t(camps.includes(square) ? 'arkadia.board.camp' : 'arkadia.board.empty', { square })}
        onpick={(square) => toggle(drawing.camps, square)}
      />
    </svg>
    {#snippet overlay({ x, y, k })}
      <Rulers {columns} {rows} origin={{ x: x + MARGIN * k, y: y + MARGIN * k }} scale={k} />
    {/snippet}
  </PanZoom>
</div>
<p class="muted" role="status">
  {t('arkadia.file-editor.camps', { count: camps.length })}
  {#if lots}{t('arkadia.file-editor.lots', { count: lots })}{/if}
</p>

<style>
  .map {
    position: relative;
    width: 100%;
    min-height: min(22rem, 45dvh);
    max-height: 68dvh;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--wild);
  }
  svg {
    display: block;
    overflow: visible;
  }
  .check {
    gap: var(--space-2);
  }
</style>
