<!-- The snack that the Explorer left at a site, if she did. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { hasSnack } from './aboutSite';

  let { site }: { site: string } = $props();
  const table = getTabletop();
</script>

{#if hasSnack(table.view, site)}<span data-snack={site}><Glyph name="snack" /></span>{/if}

<style>
  span {
    --glyph: 2.1em;
    position: absolute;
    z-index: 3;
    top: -0.3em;
    left: -0.3em;
    display: flex;
    filter: drop-shadow(0 0.12em 0.1em #000a);
    pointer-events: none;
    animation: drop 0.4s ease-out;
  }
  @keyframes drop {
    from {
      translate: 0 -1.5em;
      opacity: 0;
    }
  }
</style>
