<!-- A line of icons. Like ones overlap, so that an amount reads as one heap. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import { GLYPHS } from '../art/glyphs';

  let { of: signs }: { of: string[] } = $props();

  /** More than this many alike are written as a number. */
  const MOST_DRAWN = 3;
  const heaps = $derived(
    signs.reduce<{ sign: string; count: number }[]>((runs, sign) => {
      const last = runs.at(-1);
      if (last?.sign === sign) last.count += 1;
      else runs.push({ sign, count: 1 });
      return runs;
    }, []),
  );
</script>

<span class="signs">
  {#each heaps as { sign, count }, index (index)}
    <span class="heap" class:apart={['boot', 'car', 'ship', 'plane'].includes(sign)}>
      {#if !(sign in GLYPHS)}
        {sign}
      {:else if count > MOST_DRAWN}
        {count}<Glyph name={sign} />
      {:else}
        {#each { length: count }, copy (copy)}<Glyph name={sign} />{/each}
      {/if}
    </span>
  {/each}
</span>

<style>
  .signs {
    display: inline-flex;
    flex-wrap: var(--signs-wrap, wrap);
    align-items: center;
    justify-content: center;
    gap: 0 0.06em;
    font-family: var(--font);
    font-weight: 700;
    line-height: 1;
    vertical-align: middle;
  }
  .heap {
    display: flex;
    align-items: center;
  }
  .heap:not(.apart) :global(img + img) {
    margin-left: calc(var(--glyph, 1.35em) * -0.36);
  }
</style>
