<script lang="ts">
  import Glyph from '../art/Glyph.svelte';

  let { n }: { n: number } = $props();
</script>

<span class="points"><Glyph name="points" /><b>{n < 0 ? `−${-n}` : n}</b></span>

<style>
  .points {
    --glyph: 1.75em;
    display: inline-grid;
    flex: none;
    place-items: center;
    vertical-align: middle;
  }
  .points > :global(*) {
    grid-area: 1 / 1;
  }
  b {
    color: #fff;
    font: 700 0.88em/1 var(--font);
    letter-spacing: -0.05em;
  }
</style>
