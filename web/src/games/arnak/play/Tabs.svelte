<!-- On a phone, which part of the table is on show. A dot marks those with something to use. -->
<script lang="ts">
  import Staff from '~icons/game-icons/crescent-staff';
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import { getTabletop } from './tabletop.svelte';
  import { areaOf, type Area } from './targets';

  let { shown, onpick }: { shown: Area; onpick: (area: Area) => void } = $props();

  const table = getTabletop();
  const TABS = { island: 'site', temple: 'temple', market: 'item', players: 'archaeologist' };
  const { round } = $derived(table.view);
  const { rounds } = $derived(table.catalogue);
  const open = $derived(new Set([...table.offers.keys()].map(areaOf)));
  const pointedAt = $derived(new Set([...table.pointedAt.keys()].map(areaOf)));
</script>

<nav aria-label={t('arnak.tab.title')}>
  <span class="round" role="img" aria-label={t('arnak.round', { round, rounds })}>
    <Staff />{round}/{rounds}
  </span>
  {#each Object.entries(TABS) as [Area, string][] as [area, glyph] (area)}
    <button
      class={{ pointed: area !== shown && pointedAt.has(area) }}
      aria-pressed={area === shown}
      data-tab={area}
      onclick={() => onpick(area)}
    >
      <Glyph name={glyph} />
      {t(`arnak.tab.${area}`)}
      {#if open.has(area)}<span class="dot" role="img" aria-label={t('arnak.tab.open')}></span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: auto;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: 44px;
    background: var(--bar);
    color: var(--on-bar);
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    font-size: 13px;
    font-weight: 600;
    outline-offset: -3px;
  }
  [aria-pressed='true'] {
    background: #ffffff24;
    box-shadow: inset 0 3px 0 var(--gold);
  }
  .round {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-inline: 8px;
    background: #3b2a63;
    color: #ffe9a3;
    font-size: 12px;
    font-weight: 700;
  }
  .pointed {
    outline: 3px dashed var(--highlight);
  }
  .dot {
    position: absolute;
    top: 6px;
    right: 5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--legal);
  }
</style>
