<!-- A camp: the tile is its first space, and the second lies beside it. -->
<script lang="ts">
  import SiteTile from '../parts/SiteTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutSite, siteEffect } from './aboutSite';
  import Guardian from './Guardian.svelte';
  import Snack from './Snack.svelte';
  import Space from './Space.svelte';

  let { site }: { site: string } = $props();
  const table = getTabletop();
</script>

<div class="camp" data-place={site}>
  <div class="first">
    <Thing id="site:{site}" about={aboutSite(table, site, 0)} attempt="dig {site} 1">
      <SiteTile tile={site} effect={siteEffect(table, site)!}><Space {site} index={0} /></SiteTile>
    </Thing>
    <Guardian {site} /><Snack {site} />
  </div>
  <div class="second">
    <Thing id="second:{site}" about={aboutSite(table, site, 1)} attempt="dig {site} 2">
      <span class="plank"><Space {site} index={1} /></span>
    </Thing>
  </div>
</div>

<style>
  .camp {
    display: grid;
    grid-template: minmax(0, 1fr) 2em / 100%;
    justify-items: center;
    gap: 0.35em;
    width: min(100%, 7.4em);
    height: 100%;
  }
  .first {
    position: relative;
    width: 100%;
  }
  .second {
    --corner: 0.6em;
    --mark-top: calc(50% - 9px);
    --mark-left: calc(100% + 14px);
    width: 3.6em;
  }
  .plank {
    display: grid;
    align-items: center;
  }
  .plank :global(.space) {
    width: auto;
  }
  @media (pointer: coarse) {
    .camp {
      grid-template-rows: minmax(0, 1fr) 44px;
    }
    .plank :global(.space:not(.blocked)) {
      height: 100%;
    }
    .second {
      --mark-top: calc(100% - 16px);
      --mark-left: 50%;
      width: 100%;
    }
  }
  @container island (max-aspect-ratio: 1.1) {
    .camp {
      grid-template-rows: minmax(0, 1fr) 44px;
      --foot: 3.6em;
      --foot-direction: column;
      font-size: 0.86em;
    }
    .second {
      --mark-top: calc(100% - 16px);
      --mark-left: 50%;
      width: 100%;
    }
    .plank :global(.space:not(.blocked)) {
      height: 100%;
    }
    .plank :global(.blocked) {
      margin-inline: 1.2em;
    }
  }
</style>
