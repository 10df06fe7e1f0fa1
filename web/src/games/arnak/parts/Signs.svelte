<!--
  A line of icons. Like ones overlap, so that an amount reads as one heap. With `fit`, the icons
  shrink from `--largest` until the line is no wider than `--room`.
-->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import { heapsOf, spanOf } from './heaps';

  let { of: signs, fit = false }: { of: string[]; fit?: boolean } = $props();
  const heaps = $derived(heapsOf(signs));
</script>

<span class={['signs', { fit }]} style:--span={fit ? spanOf(signs) : undefined}>
  {#each heaps as { text, glyph, copies, apart }, index (index)}
    <span class={['heap', { apart }]}>
      {#if text}<span class="text">{text}</span>{/if}
      {#each { length: copies }, copy (copy)}<Glyph name={glyph} />{/each}
    </span>
  {/each}
</span>

<style>
  .signs {
    display: inline-flex;
    flex-wrap: var(--signs-wrap, wrap);
    align-items: center;
    justify-content: center;
    column-gap: 0.06em;
    font-family: var(--font);
    font-weight: 700;
    line-height: 1;
    vertical-align: middle;
  }
  .fit {
    --glyph: min(var(--largest), var(--room) / var(--span));
    flex-wrap: nowrap;
  }
  .fit .text {
    font-size: calc(var(--glyph) * 0.7);
  }
  .heap {
    display: flex;
    align-items: center;
  }
  .heap:not(.apart) :global(img + img) {
    margin-left: calc(var(--glyph, 1.35em) * -0.36);
  }
</style>
