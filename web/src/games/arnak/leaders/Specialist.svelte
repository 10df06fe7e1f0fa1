<!-- The Captain's space for an archaeologist who calls on a specialist. -->
<script lang="ts">
  import Wheel from '~icons/game-icons/ship-wheel';
  import Piece from '../art/Piece.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutSpecialist } from '../text/leaders';
  import { signs } from '../text/signs';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const taken = $derived(table.view.players[seat].pieces!.specialist);
</script>

<div>
  <Thing
    id="{prefix}specialist"
    about={aboutSpecialist(table.catalogue, taken)}
    attempt={prefix ? undefined : 'specialist'}
  >
    <span class={['plaque', { out: taken }]}>
      <span class="helm">
        <Wheel />
        {#if taken}<Piece
            kind="archaeologist"
            player={table.players[seat]}
            glide="specialist {prefix}{seat}"
            glideFrom="home {seat}"
          />{/if}
      </span>
      <Signs
        of={['archaeologist', '→', ...signs(table.catalogue.boards!.captain.printed.specialist!)]}
      />
    </span>
  </Thing>
</div>

<style>
  div {
    --glyph: 1.6em;
    place-self: center;
    width: 8.5em;
    height: 6.4em;
  }
  .helm {
    --piece: 1em;
    display: grid;
    place-items: center;
    color: #8a5426;
    font-size: 3.2em;
  }
  .helm > :global(*) {
    grid-area: 1 / 1;
  }
</style>
