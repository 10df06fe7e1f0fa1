<!-- The board in front: resources, archaeologists, idols and their slots, assistants and boons. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import { RESOURCES } from '../effects';
  import { slotsOf } from '../leaders/boards';
  import IdolSlot from '../parts/IdolSlot.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about } from '../text/about';
  import { blueLines } from '../text/leaders';
  import { counted } from '../text/names';
  import Count from './Count.svelte';
  import Heading from './Heading.svelte';
  import Helpers from './Helpers.svelte';
  import Home from './Home.svelte';
  import Trophies from './Trophies.svelte';

  let { compact }: { compact: boolean } = $props();

  const table = getTabletop();
  const { board, front: seat } = $derived(table);
  const slots = $derived(slotsOf(table.catalogue, board));
  const slotLines = $derived.by(() => {
    const next = slots.find(({ filled }) => !filled);
    if (!next) return [t('arnak.reason.no-empty-slot')];
    if (!table.leader) return [t('arnak.about.slot', { n: next.points })];
    return [t('arnak.about.any-slot'), ...blueLines(table.catalogue, table.leader)];
  });
</script>

<section
  class={{ compact }}
  aria-label={t('arnak.area.board')}
  style:--owner={table.players[seat].colour}
  data-owner={seat}
  data-key="2"
>
  {#if !compact}
    <div class="top"><Heading {seat} /><Trophies {board} /></div>
  {/if}
  <div class="stock">
    {#each RESOURCES as resource (resource)}
      <Count of={resource} n={board.resources[resource]} />
    {/each}
    <Home player={table.players[seat]} n={board.at_home} passed={board.passed} />
  </div>
  <div class="helpers">
    <div class="idols" data-held="idol">
      <Thing
        id="idol"
        about={about(counted('idol', board.idols), ...slotLines)}
        attempt="idol arrowhead"
      >
        <span class="crate">
          <span class="spare"><Glyph name="idol" />{board.idols}</span>
          <span class="slots">
            {#each slots as slot, index (index)}<IdolSlot {slot} />
            {/each}
          </span>
        </span>
      </Thing>
    </div>
    <Helpers {seat} usable />
    {#if !compact}
      {#each { length: Math.max(0, 2 - board.assistants.length) }, index (index)}
        <span class="vacancy"><Glyph name="silver" /></span>
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    --helper: var(--own-helper, 4.2em);
    --least-boon: 1.9em;
    --boon: max(3.2em, var(--target));
    display: grid;
    grid-template-columns: 100%;
    align-content: space-between;
    height: 100%;
    padding: 0.25em 0 0;
    border: 1px solid var(--line);
    border-top: 0.25em solid var(--owner);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  .top,
  .stock,
  .helpers {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-inline: 0.6em;
  }
  .stock {
    --piece: 1.75em;
    justify-content: space-between;
    gap: 0;
    font-size: var(--stock-size, 1.25em);
  }
  .helpers {
    padding-block: 0.4em 0.5em;
    overflow-x: auto;
  }
  .idols {
    flex: none;
    height: var(--helper);
  }
  .crate {
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 0 0.3em;
    border: 1px solid #33200e;
    border-radius: 0.5em;
    background: repeating-linear-gradient(#7a4d27 0 1.3em, #5c3819 1.3em 1.4em);
    color: #fff;
  }
  .spare {
    display: flex;
    align-items: center;
    font: 700 1.25em/1 var(--font);
  }
  .slots {
    display: flex;
    margin-top: 0.2em;
    font-size: 0.78em;
  }
  .vacancy {
    display: grid;
    flex: 0 1 var(--helper);
    order: 1;
    place-items: center;
    min-width: 0;
    height: var(--helper);
    overflow: hidden;
    border: 1px dashed var(--line-strong);
    border-radius: 0.5em;
    opacity: 0.5;
  }
  @media (pointer: coarse) {
    section {
      --least-boon: 44px;
    }
  }
  .compact {
    --helper: 44px;
    --least-boon: 44px;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    padding: 0;
    border-width: 0 0 0 4px;
    border-color: var(--owner);
    border-radius: 0;
  }
  .compact .stock {
    --count-direction: column;
    --piece: 1.5em;
    gap: 6px;
    padding-right: 0;
    font-size: 15px;
  }
  .compact .helpers {
    gap: 8px;
    padding: 5px;
  }
  .compact .crate {
    min-width: 44px;
    font-size: 13px;
  }
  .compact .slots {
    display: none;
  }
</style>
