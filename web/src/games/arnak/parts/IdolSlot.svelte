<!-- An idol slot: its points, or the idol that covers them. A blue one is also square. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import type { Slot } from '../types';
  import Points from './Points.svelte';

  let { slot }: { slot: Slot & { filled?: boolean } } = $props();
</script>

<span class={['slot', { blue: slot.blue }]}>
  {#if slot.filled}<Glyph name="idol" />{:else}
    <Points n={slot.points} />
    {#if slot.fear}<span class="fear"><Glyph name="fear" /></span>{/if}
  {/if}
</span>

<style>
  .slot {
    --glyph: 1.75em;
    position: relative;
    display: inline-grid;
    place-items: center;
    border-radius: 0.3em;
  }
  .blue {
    background: linear-gradient(#9fdcff, #2f8fe0);
    box-shadow: inset 0 0 0 1px #0b3566;
  }
  .fear {
    --glyph: 0.95em;
    position: absolute;
    z-index: 1;
    top: -0.35em;
    right: -0.2em;
    display: flex;
  }
</style>
