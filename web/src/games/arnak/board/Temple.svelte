<!-- The research track, which climbs the temple's terraces to its shrine. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import TempleArt from '../art/TempleArt.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import type { Token } from '../types';
  import Shrine from './Shrine.svelte';
  import Supply from './Supply.svelte';
  import Tokens from './Tokens.svelte';
  import { spacesIn, stairs } from './trackLayout';
  import TrackGuardian from './TrackGuardian.svelte';
  import TrackReward from './TrackReward.svelte';
  import TrackSpace from './TrackSpace.svelte';

  const table = getTabletop();
  let width = $state(0);
  let height = $state(0);
  let shrine = $state(0);

  const { side, track, view } = $derived(table);
  const top = $derived(side.track.temple.row);
  const rows = $derived(Array.from({ length: top }, (_, index) => top - index));
  const allStairs = $derived(stairs(side.track));
</script>

{#snippet reward(row: number, token: Token)}
  {#if row === top}
    <span class="heading"><Glyph name={token} /></span>
  {:else}
    <TrackReward spaces={spacesIn(side.track, row)} {token} />
  {/if}
{/snippet}

<section
  class={track.name}
  aria-label={t('arnak.area.temple')}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width && height}<TempleArt {width} {height} {shrine} temple={track.name} />{/if}
  <div class="shrine" bind:clientHeight={shrine}><Shrine /></div>
  {#each rows as row (row)}
    {const spaces = $derived(spacesIn(side.track, row))}
    <div class="row">
      {@render reward(row, 'glass')}
      <div class="spaces">
        {#each spaces as space (space)}<TrackSpace {space} />{/each}
        {#if side.rows[row]?.glass_reward?.do === 'rescue'}
          <div class="stranded"><Supply stack={view.rescue} stranded /></div>
        {/if}
        {#if row === track.guardian_row && view.track!.has_guardian}<div
            class="lair"
            data-place="track"
          >
            <TrackGuardian />
          </div>{/if}
        <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
          {#each allStairs.filter((stair) => stair.row === row) as { from, to, foot, head } (from + to)}
            {#each ['edge', 'tread'] as layer (layer)}<path
                class={layer}
                d="M{foot * 100} 10L{head * 100} 0"
              />{/each}
          {/each}
        </svg>
      </div>
      {@render reward(row, 'notebook')}
    </div>
  {/each}
  <div class="base">
    <div class="start"><Tokens space="start" /></div>
    {#each view.supply as stack, index (index)}<Supply {stack} />{/each}
  </div>
</section>

<style>
  section {
    --slab-light: #fbf1d4;
    --slab: #e6d2a0;
    --joint: #5a4419;
    --corner: 0.35em;
    --riser: min(6px, 1.05cqh);
    position: relative;
    display: grid;
    /* Under a hint or a tutorial's step, the rows give way, so that the whole temple stays in sight. */
    grid-template:
      minmax(min(92px, 17cqh), 2.7fr) repeat(8, minmax(min(44px, 8.1cqh), 1fr))
      minmax(min(48px, 9cqh), 1.35fr) / 100%;
    gap: var(--riser);
    height: 100%;
    padding-bottom: 2px;
  }
  .snake {
    --slab-light: #e6f3e4;
    --slab: #b7d3bf;
    --joint: #15332e;
  }
  .monkey {
    --plate: #2f150b;
    --slab-light: #fff0dc;
    --slab: #f0c9a0;
    --joint: #5e2413;
  }
  .lizard {
    --plate: #1a1012;
    --slab-light: #f1ebe6;
    --slab: #c9bdb8;
    --joint: #1d1214;
  }
  .shrine {
    position: relative;
    display: grid;
    grid-template-rows: max(min(92px, 100%), 72%);
    align-content: end;
    padding-inline: 12%;
  }
  .row {
    position: relative;
    display: grid;
    grid-template: 100% / 3.5em minmax(0, 1fr) 3.5em;
    gap: 0.3em;
    padding: 0 0.2em;
  }
  .spaces {
    --mark-top: -10px;
    --mark-left: calc(100% - 20px);
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: 100%;
    gap: 6px;
  }
  .spaces:has(.stranded) {
    grid-template-columns: minmax(0, 1fr) 3.4em;
  }
  .spaces:has(.lair) {
    --covered: 6.2em;
  }
  .lair {
    position: absolute;
    z-index: 2;
    inset: 0 0 0 auto;
    width: var(--covered);
  }
  svg {
    position: absolute;
    z-index: 1;
    top: 100%;
    overflow: visible;
    width: 100%;
    height: var(--riser);
    pointer-events: none;
  }
  path {
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .edge {
    stroke: var(--joint);
    stroke-width: 9;
  }
  .tread {
    stroke: var(--slab-light);
    stroke-width: 6;
  }
  .heading {
    --glyph: 1.8em;
    place-self: end center;
  }
  .base {
    position: relative;
    display: grid;
    grid-template: 100% / minmax(0, 1fr) repeat(3, 4.3em);
    gap: 6px;
    padding: 0 0.5em 0.2em;
  }
  .start {
    display: grid;
    align-items: center;
    border-radius: 0.5em;
    background: #1a140870;
  }
</style>
