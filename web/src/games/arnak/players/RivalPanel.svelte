<!-- The solo rival: its board, the tile just turned and why it did so, and the tiles to come. -->
<script lang="ts">
  import Left from '~icons/lucide/arrow-big-left';
  import Right from '~icons/lucide/arrow-big-right';
  import { t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import RivalTileFace from '../parts/RivalTileFace.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutRivalTile } from '../text/about';
  import { deedText } from '../text/log';
  import type { Rival } from '../types';
  import Count from './Count.svelte';
  import Home from './Home.svelte';
  import Panel from './Panel.svelte';

  let { rival }: { rival: Rival } = $props();

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const seat = $derived(table.view.players.length);
  const Arrow = $derived(rival.arrow === 'left' ? Left : Right);
</script>

{#snippet tile(name: string)}
  <div class="tile" data-glide="rival {name}">
    <Thing id="rival:{name}" about={aboutRivalTile(catalogue, name)}>
      <RivalTileFace {catalogue} {name} />
    </Thing>
  </div>
{/snippet}

<Panel {seat}>
  <Home player={table.players[seat]} n={rival.at_home} />
  <div class="line">
    <Count of="card" held="deck" n={rival.cards.length} />
    <Count of="idol" n={rival.idols.length + rival.lesser_idols} />
    <Count of="guardian" n={rival.guardians.length} />
    <Count of="temple" n={rival.temple_tiles.length} />
  </div>
  {#if rival.last}
    <div class="last" data-rival="last">
      {#key rival.last.tile}{@render tile(rival.last.tile)}{/key}
      <p><Rich text={deedText(rival.last, table.context)} /></p>
    </div>
  {/if}
  <div class="line">
    <p>{t('arnak.rival.to-come', { n: rival.to_come.length })}</p>
    <p class="arrow" data-rival="arrow">
      <Arrow fill="currentColor" />{t('arnak.rival.why.arrow', { arrow: rival.arrow })}
    </p>
  </div>
  <div class="tiles" data-rival="to-come">
    {#each rival.to_come as name (name)}{@render tile(name)}{/each}
  </div>
</Panel>

<style>
  .last {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 4.2em;
    padding: 0.4em;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }
  .tile {
    --corner: 0.35em;
    flex: none;
    font-size: var(--rival-tile, 1.15em);
  }
  p {
    font-size: max(12px, 0.82em);
    line-height: 1.3;
  }
  .arrow {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em 0.5em;
    border-radius: var(--radius-sm);
    background: #33383f;
    color: #fff;
    font-weight: 700;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
</style>
