<!-- A space for an archaeologist: its travel cost, or whoever stands there. -->
<script lang="ts">
  import Blocked from '~icons/lucide/ban';
  import Piece from '../art/Piece.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import type { ArnakEvent } from '../types';

  let { site, index }: { site: string; index: number } = $props();

  const table = getTabletop();
  const occupant = $derived(table.view.sites[site].spaces[index]);
  const lifted = $derived(
    table.props.events.find(
      (event) => event.type === 'lift' || (event.type === 'snack' && event.site),
    ) as ArnakEvent | undefined,
  );
</script>

<span class={['space', { taken: occupant !== null, blocked: occupant === 'blocked' }]}>
  {#if occupant === null}
    <Signs of={table.side.sites[site].travel[index]} />
  {:else if occupant === 'blocked'}
    <Blocked />
  {:else}
    <Piece
      kind="archaeologist"
      player={table.players[occupant]}
      glide="{site} {index + 1} {occupant}"
      glideFrom={lifted ? `${lifted.site} ${lifted.space} ${occupant}` : `home ${occupant}`}
    />
  {/if}
</span>

<style>
  .space {
    --glyph: 1.35em;
    --signs-wrap: nowrap;
    --piece: var(--standing, 2.7em);
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 2.1em;
    height: 1.9em;
    padding: 0 0.15em;
    border: 1px dashed #5d4a28;
    border-radius: 0.6em;
    background: #d3bd8a;
    box-shadow: inset 0 0.12em 0.25em #0005;
  }
  .taken {
    align-items: end;
    width: 2.3em;
    border-style: solid;
  }
  .blocked {
    align-items: center;
    border-color: transparent;
    background: #5d4a2855;
    box-shadow: none;
    color: #3d2f16;
  }
</style>
