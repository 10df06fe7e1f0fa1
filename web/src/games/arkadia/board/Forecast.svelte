<!-- In words, over the board: what the move being tried would do, or what is being pointed at. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import { squareName } from '../geometry';
  import type { Intent } from '../play/intent.svelte';
  import { forecast, squareLabel } from '../text/about';
  import { cardText } from '../text/names';

  let { intent, low }: { intent: Intent; low: boolean } = $props();

  const { table, tool, attempt, preview, cell } = $derived(intent);
  const lines = $derived(
    preview ? forecast(table, preview, tool?.kind === 'card' ? cardText(tool.card) : '') : [],
  );
  const square = $derived(cell && squareName(cell));
  const building = $derived(
    square && !tool && table.view.buildings.some((each) => each.squares.includes(square)),
  );
  const shown = $derived(building && !lines.length ? [squareLabel(table, square!)] : lines);

  const spoken = $derived.by(() => {
    if (!square) return '';
    const here = squareLabel(table, square);
    if (!attempt) return here;
    const squares = attempt.cells.map(squareName).join(' ');
    return t(attempt.preview ? 'arkadia.board.fits' : 'arkadia.board.does-not-fit', {
      here,
      squares,
    });
  });
</script>

<div
  class={['forecast', { low }]}
  aria-live={intent.device === 'mouse' ? 'off' : 'polite'}
  aria-atomic="true"
>
  <span class="visually-hidden">{spoken}</span>
  {#if shown.length}
    <ul data-forecast>
      {#each shown as line, index (index)}<li><Rich text={line} /></li>{/each}
    </ul>
  {/if}
</div>

<style>
  .forecast {
    position: absolute;
    inset: var(--space-2) 52px auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  .low {
    inset-block: auto var(--space-2);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px var(--space-4);
    padding: 6px var(--space-4);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-2);
    font-size: 0.95rem;
    list-style: none;
  }
  li::first-letter {
    text-transform: uppercase;
  }
  @container table (max-width: 700px) {
    .forecast {
      left: var(--space-2);
    }
    ul {
      padding-inline: var(--space-2);
      font-size: var(--text-sm);
    }
  }
</style>
