<!-- The glasses and notebooks on one space of the research track. -->
<script lang="ts">
  import Piece from '../art/Piece.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { tokensOn } from './tokens';

  let { space }: { space: string } = $props();
  const table = getTabletop();
  const tokens = $derived(tokensOn(table.view, space));
</script>

<span class="tokens" style:--count={tokens.length}>
  {#each tokens as { token, seat } (`${token} ${seat}`)}
    <Piece kind={token} player={table.players[seat]} glide="{token} {seat}" />
  {/each}
</span>

<style>
  /* In a crowd the tokens shrink, so that none hides another. */
  .tokens {
    --piece: min(1.7em, 100cqw / var(--count));
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 1.5em;
  }
</style>
