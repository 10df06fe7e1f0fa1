<!-- The guardian on a site, if it has one. It lies over the site's picture. -->
<script lang="ts">
  import GuardianTile from '../parts/GuardianTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutGuardian } from '../text/about';

  let { site }: { site: string } = $props();
  const table = getTabletop();
  const name = $derived(table.view.sites[site].guardian);
</script>

{#if name}
  <div>
    <Thing
      id="guardian:{site}"
      about={aboutGuardian(table.catalogue, name)}
      attempt="overcome {site}"
    >
      <GuardianTile catalogue={table.catalogue} {name} glide={name} />
    </Thing>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: -0.25em -0.3em 2.5em auto;
    width: 5.8em;
    max-width: 100%;
    animation: wake 0.5s ease-out;
  }
  @container island (max-aspect-ratio: 1.1) {
    div {
      inset: 0 0 3.85em;
      width: auto;
    }
  }
  @keyframes wake {
    from {
      scale: 1.5;
      opacity: 0;
    }
  }
</style>
