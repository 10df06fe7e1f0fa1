<!-- The archaeologists who can still be sent out: none, for a player who has passed. -->
<script lang="ts">
  import type { Player } from '$shell/game';
  import { t } from '$shell/i18n';
  import Piece from '../art/Piece.svelte';

  let { player, n, passed = false }: { player: Player; n: number; passed?: boolean } = $props();
</script>

{#if passed}
  <span class="badge">{t('arnak.player.passed')}</span>
{:else}
  <span
    class="home"
    role="img"
    aria-label={t('arnak.player.home', { n })}
    data-glide="home {player.index}"
  >
    {#each { length: n }, index (index)}<Piece kind="archaeologist" {player} />{/each}
  </span>
{/if}

<style>
  .badge {
    padding-inline: 0.4em;
    font-size: min(var(--text-xs), 0.8em);
  }
  .home {
    display: flex;
    align-items: center;
    min-width: calc(var(--piece) * 1.6);
    height: var(--piece);
  }
  .home > :global(svg + svg) {
    margin-left: calc(var(--piece) * -0.4);
  }
</style>
