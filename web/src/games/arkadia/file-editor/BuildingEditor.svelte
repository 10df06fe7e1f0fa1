<!-- One building: its name, its squares, how it will look, and its cards of each colour. -->
<script lang="ts">
  import Remove from '~icons/lucide/trash-2';
  import { range, toggle } from '$shell/editor/fields';
  import { t } from '$shell/i18n';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import Shape from '../art/Shape.svelte';
  import Squares from '../board/Squares.svelte';
  import { UNIT, cellOf } from '../geometry';
  import { buildingName, colourName } from '../text/names';
  import type { Catalogue } from '../types';
  import { shapeRows, tidyName, type DrawnBuilding } from './drawing';

  interface Props {
    building: DrawnBuilding;
    limits: Catalogue['limits'];
    onremove: () => void;
  }

  let { building = $bindable(), limits, onremove }: Props = $props();
  const LEAST_SIDE = 4;
  const cells = $derived(building.squares.map(cellOf));
  /** The grid keeps a free square beyond the shape. */
  const extent = (axis: 'x' | 'y') =>
    Math.min(limits.shape_squares, Math.max(LEAST_SIDE, ...cells.map((cell) => cell[axis] + 2)));
  const [columns, rows] = $derived([extent('x'), extent('y')]);
  const shown = $derived(buildingName(building.name));
  const colour = $derived(COLOURS.find((each) => building.cards[each]) ?? COLOURS[0]);

  const count = (typed: number | null) =>
    Math.max(0, Math.min(limits.cards, Math.trunc(typed ?? 0)));
</script>

<div class="top">
  <input
    class="input"
    aria-label={t('arkadia.file-editor.name')}
    value={shown}
    onchange={({ currentTarget: input }) => (input.value = building.name = tidyName(input.value))}
  />
  <button
    class="btn quiet icon"
    aria-label={t('editor.remove', { name: shown })}
    onclick={onremove}
  >
    <Remove />
  </button>
</div>
<div class="drawing">
  <svg viewBox="0 0 {columns * UNIT} {rows * UNIT}" style:width="{columns * 44}px" role="group">
    {#each range(columns * rows) as at (at)}
      {const [x, y] = $derived([at % columns, Math.floor(at / columns)])}
      <rect
        class={{ built: cells.some((cell) => cell.x === x && cell.y === y) }}
        x={x * UNIT + 2}
        y={y * UNIT + 2}
        width={UNIT - 4}
        height={UNIT - 4}
        rx="6"
      />
    {/each}
    <Squares
      {columns}
      {rows}
      name={t('arkadia.file-editor.shape', { name: shown })}
      label={(square) =>
        t(building.squares.includes(square) ? 'arkadia.file-editor.built' : 'arkadia.board.empty', {
          square,
        })}
      onpick={(square) => toggle(building.squares, square)}
    />
  </svg>
  <div class="preview">
    {#if cells.length}
      <Shape card={{ building: building.name, colour }} shape={shapeRows(building.squares)} />
    {/if}
  </div>
</div>
<div class="cards">
  {#each COLOURS as each (each)}
    <label>
      <Icon of="seal" colour={each} />
      <input
        class="input"
        type="number"
        inputmode="numeric"
        min="0"
        max={limits.cards}
        aria-label={t('arkadia.file-editor.cards', { colour: colourName(each), name: shown })}
        value={building.cards[each]}
        onchange={({ currentTarget: input }) =>
          (input.value = String((building.cards[each] = count(Number(input.value)))))}
      />
    </label>
  {/each}
</div>

<style>
  .top,
  .cards,
  label,
  .drawing {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .input {
    flex: 1;
    width: 0;
  }
  .drawing {
    flex-wrap: wrap;
    align-items: start;
  }
  svg {
    max-width: 100%;
  }
  rect {
    fill: var(--surface-sunken);
    stroke: var(--line-strong);
  }
  .built {
    fill: var(--accent);
  }
  .preview {
    display: grid;
    flex: 1 1 6rem;
    grid-template: 100% / 100%;
    height: 176px;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: #a9c47a;
  }
  label {
    --icon: 24px;
    flex: 1;
    gap: 2px;
  }
  label .input {
    padding-inline: 6px 0;
  }
</style>
