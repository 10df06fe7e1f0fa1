<script lang="ts">
  import { t } from '$shell/i18n';
  import Terrain from '../art/Terrain.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Camp from './Camp.svelte';
  import Place from './Place.svelte';

  const table = getTabletop();
  let width = $state(0);
  let height = $state(0);

  const rows = $derived(
    [3, 2, 1, 0].map((row) =>
      Object.keys(table.side.sites).filter((site) => table.side.sites[site].row === row),
    ),
  );
</script>

<section aria-label={t('arnak.area.island')} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}<Terrain {width} {height} snake={table.snake} />{/if}
  <div class="rows">
    {#each rows as sites, index (index)}
      <div class="row">
        {#each sites as site (site)}
          {#if table.side.sites[site].level}<Place {site} />{:else}<Camp {site} />{/if}
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    position: relative;
    container: island / size;
    height: 100%;
  }
  .rows {
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) minmax(0, 1.24fr) / 100%;
    gap: 0.7em;
    height: 100%;
    padding: 0.6em 1em 0.5em;
  }
  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: 100%;
    place-items: center;
    gap: 0.6em;
  }
  @container island (max-aspect-ratio: 1.1) {
    .rows {
      grid-template-rows: repeat(3, minmax(0, 1fr)) minmax(118px, 1.2fr);
      row-gap: clamp(3px, 5cqh - 19px, 0.7em);
      padding: 0.5em 0.4em;
    }
  }
</style>
