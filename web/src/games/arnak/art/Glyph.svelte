<!-- One small icon. Whatever shows it also says it in words. -->
<script lang="ts">
  import { GLYPHS } from './glyphs';

  let { name }: { name: string } = $props();
</script>

<img src={GLYPHS[name]} alt="" draggable="false" />

<style>
  img {
    flex: none;
    width: var(--glyph, 1.35em);
    height: var(--glyph, 1.35em);
    vertical-align: middle;
    pointer-events: none;
  }
</style>
