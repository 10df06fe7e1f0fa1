<!-- The glasses and notebooks on one space of the research track. -->
<script lang="ts">
  import Piece from '../art/Piece.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { tokensOn } from './tokens';

  let { space }: { space: string } = $props();
  const table = getTabletop();
</script>

<span class="tokens">
  {#each tokensOn(table.view, space) as { token, seat } (`${token} ${seat}`)}
    <span><Piece kind={token} player={table.players[seat]} glide="{token} {seat}" /></span>
  {/each}
</span>

<style>
  .tokens {
    --piece: 1.7em;
    display: flex;
    justify-content: center;
    min-width: 0;
    padding-right: 0.8em;
  }
  span > span {
    display: flex;
    flex: 0 1 1.6em;
    min-width: 0;
  }
  span > span:last-child {
    flex: 0 0 0.9em;
  }
</style>
