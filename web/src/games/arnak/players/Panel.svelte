<!-- The frame of a player's summary. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Heading from './Heading.svelte';

  let { seat, children }: { seat: number; children: Snippet } = $props();
  const table = getTabletop();
</script>

<article
  class={{ moving: table.view.to_move === seat }}
  style:--owner={table.players[seat].colour}
  data-owner={seat}
>
  <Heading {seat} />
  {@render children()}
</article>

<style>
  article {
    --piece: 1.6em;
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.3em;
    padding: 0.2em 0.55em 0.5em;
    border: 1px solid var(--line);
    border-top: 0.25em solid var(--owner);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  .moving {
    box-shadow:
      0 0 0 2px var(--owner),
      var(--shadow-2);
  }
  article :global(.line) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
  }
</style>
