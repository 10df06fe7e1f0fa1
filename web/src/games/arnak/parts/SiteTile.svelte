<!-- A camp or a site tile with what it gives. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Picture from '../art/Picture.svelte';
  import type { Effect } from '../effects';
  import { signs } from '../text/signs';
  import Signs from './Signs.svelte';

  interface Props {
    tile: string;
    effect: Effect;
    /** The space for an archaeologist. */
    children?: Snippet;
  }
  let { tile, effect, children }: Props = $props();
</script>

<span class={['site', { high: tile.startsWith('ii-'), camp: tile.startsWith('camp-') }]}>
  <span class="picture"><Picture of={tile} /></span>
  <span class="foot">
    {@render children?.()}
    <span class="effect"><Signs of={signs(effect)} fit /></span>
  </span>
</span>

<style>
  .site {
    --frame: #d9e2b4;
    display: grid;
    grid-template: minmax(0, 1fr) var(--foot, 2.3em) / 100%;
    width: 100%;
    height: 100%;
    border: 0.14em solid var(--frame);
    border-radius: 0.5em;
    background: var(--frame);
    box-shadow:
      0 0.16em 0 #33301c,
      0 0.35em 0.5em #0008;
    color: #2b2113;
  }
  .high {
    --frame: #ecd2e6;
  }
  .camp {
    --frame: #f8efd4;
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-radius: 0.36em 0.36em 0 0;
  }
  .picture > :global(svg:last-child) {
    width: var(--subject-width, 100%);
  }
  .foot {
    display: flex;
    flex-direction: var(--foot-direction, row);
    align-items: center;
    padding: 0.1em;
  }
  .effect {
    --largest: 1.6em;
    --room: 98cqw;
    container-type: inline-size;
    display: grid;
    flex: 1;
    align-self: stretch;
    place-content: center;
  }
</style>
