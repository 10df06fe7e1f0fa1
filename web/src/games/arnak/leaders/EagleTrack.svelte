<!-- The Falconer's eagle, over the four spaces that it can be called back from. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutEagleSpace } from '../text/leaders';
  import { signs } from '../text/signs';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const eagle = $derived(table.view.players[seat].pieces!.eagle!);
  const spaces = $derived(table.catalogue.boards!.falconer.printed.eagle!);
</script>

<div class="track" style:--at={eagle}>
  <span class={['eagle', { perched: !eagle }]} data-eagle={eagle}><Glyph name="eagle" /></span>
  <span class="perch"></span>
  {#each spaces as { effect, main_action }, index (index)}
    {const space = $derived(index + 1)}
    <Thing
      id="{prefix}eagle:{space}"
      about={aboutEagleSpace(table.catalogue, space, eagle)}
      attempt={prefix ? undefined : `eagle ${space}`}
    >
      <span class={['plaque', { out: space > eagle }]}>
        <small>{space}<Glyph name={main_action ? 'main' : 'free'} /></small>
        <Signs of={signs(effect)} fit />
      </span>
    </Thing>
  {/each}
</div>

<style>
  .track {
    --largest: 1.5em;
    --room: 2.5em;
    --step: calc((100% - 1em) / 4);
    position: relative;
    display: grid;
    grid-template: 100% / 1em repeat(4, minmax(0, 1fr));
    gap: 0.35em;
    padding-top: 2.3em;
  }
  .eagle {
    --glyph: 2.6em;
    position: absolute;
    z-index: 1;
    top: -0.15em;
    left: calc(var(--step) * (var(--at) - 0.5) - 0.12em);
    display: flex;
    filter: drop-shadow(0 0.15em 0.08em #0007);
    transition:
      left 0.5s,
      top 0.5s;
  }
  .perched {
    --glyph: 1.8em;
    top: 1.3em;
    left: -0.35em;
  }
  .perch {
    margin-block: 0.7em -0.3em;
    border-top: 0.25em solid #5c3819;
    background: linear-gradient(90deg, transparent 35%, #5c3819 35% 65%, transparent 65%);
  }
  small {
    --glyph: 1.3em;
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
</style>
