<!-- The archaeologists who have not been sent out. -->
<script lang="ts">
  import type { Player } from '$shell/game';
  import { t } from '$shell/i18n';
  import Piece from '../art/Piece.svelte';

  let { player, n }: { player: Player; n: number } = $props();
</script>

<span role="img" aria-label={t('arnak.player.home', { n })} data-glide="home {player.index}">
  {#each { length: n }, index (index)}<Piece kind="archaeologist" {player} />{/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    min-width: calc(var(--piece) * 1.6);
    height: var(--piece);
  }
  span > :global(svg + svg) {
    margin-left: calc(var(--piece) * -0.4);
  }
</style>
