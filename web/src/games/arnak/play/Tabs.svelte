<!-- On a phone, which part of the table is on show. A dot marks those with something to use. -->
<script lang="ts">
  import Staff from '~icons/game-icons/crescent-staff';
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import LeaderPortrait from '../art/LeaderPortrait.svelte';
  import { areaOf, type Area } from './areas';
  import { getTabletop } from './tabletop.svelte';

  let { shown, onpick }: { shown: Area; onpick: (area: Area) => void } = $props();

  const table = getTabletop();
  const GLYPHS = { island: 'site', temple: 'temple', market: 'item', players: 'archaeologist' };
  const areas = $derived([...Object.keys(GLYPHS), ...(table.leader ? ['leader'] : [])] as Area[]);
  const { round } = $derived(table.view);
  const { rounds } = $derived(table.catalogue);
  const open = $derived(new Set([...table.offers.keys()].map(areaOf)));
  const pointedAt = $derived(new Set([...table.pointedAt.keys()].map(areaOf)));
</script>

<nav class={{ crowded: table.leader }} aria-label={t('arnak.tab.title')}>
  <span class="round" role="img" aria-label={t('arnak.round', { round, rounds })}>
    <Staff />{round}/{rounds}
  </span>
  {#each areas as area (area)}
    <button
      class={{ pointed: area !== shown && pointedAt.has(area) }}
      aria-pressed={area === shown}
      data-tab={area}
      onclick={() => onpick(area)}
    >
      {#if area === 'leader'}<span class="portrait">
          <LeaderPortrait of={table.leader!} />
        </span>{:else}<Glyph name={GLYPHS[area]} />{/if}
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
  .crowded button {
    --glyph: 20px;
    flex-direction: column;
    gap: 0;
    font-size: 12px;
    line-height: 1.25;
  }
  .portrait {
    width: 20px;
    border-radius: 50%;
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
