<!-- A research bonus tile. -->
<script lang="ts">
  import type { Effect } from '../effects';
  import { signs } from '../text/signs';
  import Signs from './Signs.svelte';

  let { effect }: { effect: Effect } = $props();
</script>

<span class="tile"><Signs of={signs(effect)} /></span>

<style>
  .tile {
    --glyph: 1.15em;
    --signs-wrap: nowrap;
    display: inline-grid;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    border: 1px solid #0c3d39;
    border-radius: 0.3em;
    background: linear-gradient(#6fd6c2, #279b8e);
    box-shadow:
      0 0.12em 0 #0c3d39,
      0 0.2em 0.2em #0006;
  }
</style>
