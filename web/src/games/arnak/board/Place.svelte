<!-- A level I or II place: idols in the mist until someone discovers its site. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import RewardTile from '../parts/RewardTile.svelte';
  import Signs from '../parts/Signs.svelte';
  import SiteTile from '../parts/SiteTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutSite, siteEffect } from './aboutSite';
  import Guardian from './Guardian.svelte';
  import Snack from './Snack.svelte';
  import Space from './Space.svelte';

  let { site }: { site: string } = $props();

  const table = getTabletop();
  const { tile, idol, idol_count, guardian } = $derived(table.view.sites[site]);
</script>

<div class={['place', { unknown: !tile, guarded: guardian }]} data-place={site}>
  <Thing
    id="site:{site}"
    about={aboutSite(table, site, 0)}
    attempt={tile ? `dig ${site} 1` : `discover ${site}`}
  >
    {#if tile}
      <span class="turned">
        <SiteTile {tile} effect={siteEffect(table, site)!}><Space {site} index={0} /></SiteTile>
      </span>
    {:else}
      <span class="clearing">
        <span class="idols">
          {#each { length: idol_count }, index (index)}<Glyph name="idol" />{/each}
          {#if idol}<RewardTile effect={table.catalogue.rewards[idol]} />{/if}
        </span>
        <span class="cost">
          <Signs of={[String(table.side.sites[site].compasses), 'compasses']} />
          <Space {site} index={0} />
        </span>
      </span>
    {/if}
  </Thing>
  <Guardian {site} /><Snack {site} />
</div>

<style>
  .place {
    position: relative;
    width: min(100%, 9.8em);
    height: min(100%, 8em);
  }
  .unknown {
    --corner: 1.2em;
    width: min(100%, 7.2em);
    height: min(100%, 5.2em);
  }
  .guarded {
    --subject-width: 42%;
  }
  .turned {
    animation: turn 0.45s ease-out;
  }
  .clearing {
    display: grid;
    place-content: end center;
    justify-items: center;
    border-radius: var(--corner);
    background: radial-gradient(closest-side, #fffbe0b0, #fffbe055 55%, transparent);
  }
  .idols {
    --glyph: 2.7em;
    display: flex;
    align-items: end;
    margin-bottom: 0.2em;
  }
  .idols > :global(img) {
    margin-right: -0.7em;
  }
  .idols > :global(img:has(+ img)) {
    margin-right: -1.5em;
  }
  .cost {
    --signs-wrap: nowrap;
    display: flex;
    align-items: center;
    gap: 0.15em;
    margin-bottom: 0.2em;
    padding: 0.12em 0.12em 0.12em 0.35em;
    border-radius: 0.7em;
    background: #1c2415;
    box-shadow: 0 0.15em 0.3em #0007;
    color: #fff6e2;
  }
  @container island (max-aspect-ratio: 1.1) {
    .place {
      --foot: 3.7em;
      --standing: 2.1em;
      --foot-direction: column;
      font-size: 0.9em;
    }
    .unknown {
      height: min(100%, 6em);
    }
  }
  @keyframes turn {
    from {
      rotate: y 90deg;
    }
  }
</style>
