<!-- A guardian with its cost and its boon. It fills its parent. -->
<script lang="ts">
  import Picture from '../art/Picture.svelte';
  import { boonEffect, guardianCost, signs } from '../text/signs';
  import type { Catalogue } from '../types';
  import Signs from './Signs.svelte';

  interface Props {
    catalogue: Catalogue;
    name: string;
    /** Once overcome, it shows only its boon. */
    tamed?: boolean;
    glide?: string;
  }
  let { catalogue, name, tamed = false, glide }: Props = $props();

  const guardian = $derived(catalogue.guardians[name]);
</script>

<span class={['guardian', { tamed }]} data-glide={glide}>
  <span class="picture"><Picture of={name} /></span>
  {#if !tamed}<span class="cost"><Signs of={guardianCost(guardian)} /></span>{/if}
  <span class="boon"><Signs of={signs(boonEffect(guardian))} /></span>
</span>

<style>
  .guardian {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 0.13em solid #e2643c;
    border-radius: 0.5em;
    background: #2c0906;
    box-shadow:
      0 0.14em 0 #2c0906,
      0 0.25em 0.35em #0008;
  }
  .picture {
    position: relative;
  }
  .cost {
    --glyph: 1.3em;
    display: grid;
    background: #f7d9c4;
    color: #2c0906;
  }
  .boon {
    --glyph: 1.15em;
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    padding: 0.1em;
    border-radius: 0 0 0 0.4em;
    background: #bfe8cf;
  }
  .tamed .boon {
    inset: auto 0 0 auto;
    border-radius: 0.4em 0 0;
  }
</style>
