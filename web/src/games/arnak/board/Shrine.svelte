<!-- The six stacks of temple tiles. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import { pieces } from '../effects';
  import Points from '../parts/Points.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutTempleTile } from '../text/about';

  const table = getTabletop();
  const STACKS = ['6-left', '11', '6-right', '2-left', '2-middle', '2-right'];
</script>

<div class="shrine">
  {#each STACKS as stack (stack)}
    {const { points, cost, row } = $derived(table.track.stacks[stack])}
    {const { title, lines } = $derived(aboutTempleTile(table.track, stack))}
    {const left = $derived(table.view.temple.stacks[stack])}
    <Thing
      id="stack:{stack}"
      about={about(title, ...lines, t('arnak.about.left', { n: left }))}
      attempt="temple-tile {stack}"
    >
      <span class={[`tile worth-${points}`, { gone: !left }]}>
        <span class="top">
          <Points n={points} />×{left}{#if row < table.track.spaces.temple.row}<span class="early">
              <Glyph name="glass" />{row}+
            </span>{/if}
        </span>
        <Signs of={pieces(cost)} />
      </span>
    </Thing>
  {/each}
</div>

<style>
  .shrine {
    display: grid;
    grid-template: 1fr 1fr / 1fr 1.1fr 1fr;
    gap: 4px;
    height: 100%;
  }
  .tile {
    --glyph: 0.98em;
    --signs-wrap: nowrap;
    display: grid;
    place-content: center;
    justify-items: center;
    border: 1px solid #4d3005;
    border-radius: var(--corner);
    background: linear-gradient(#f1cfa6, #d19a5e);
    box-shadow:
      inset 0 1px 0 #fff9,
      0 0.16em 0 #4d3005;
    color: #2b2113;
  }
  .worth-6 {
    background: linear-gradient(#f8fafc, #b5bfca);
  }
  .worth-11 {
    background: linear-gradient(#fff3b0, #eab02c);
  }
  .gone {
    background: #b0a999;
    box-shadow: inset 0 0.15em 0.4em #0008;
  }
  .early {
    display: flex;
    align-items: center;
    margin-left: 0.1em;
    padding-left: 0.15em;
    border-left: 1px solid #4d300580;
    font-size: 0.85em;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.15em;
    font: 600 0.85em/1 var(--font);
  }
</style>
