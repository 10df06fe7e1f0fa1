<!-- One of the solo rival's action tiles. A red one has a notch and a purple one two, for those who see no red. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import { RESOURCES } from '../effects';
  import type { Catalogue } from '../types';

  let { catalogue, name }: { catalogue: Catalogue; name: string } = $props();

  const GLYPHS = { discover: 'site', research: 'glass', overcome: 'guardian' };
  const { action, red, purple } = $derived(catalogue.rival_tiles[name]);
  const glyph = $derived(
    action === 'dig'
      ? RESOURCES.find((resource) => resource.startsWith(name.split('-')[1]))!
      : { ...GLYPHS, item: 'item', artifact: 'artifact' }[action],
  );
</script>

<span class={['tile', { red, purple, green: !red && action !== 'dig' }]}>
  <Glyph name={glyph} />
</span>

<style>
  .tile {
    --glyph: 1.4em;
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border: 1px solid #2b2113;
    border-radius: 0.35em;
    background: #e4d7b4;
    box-shadow: 0 0.12em 0 #2b2113;
  }
  .green {
    background: #86c47c;
  }
  .red {
    background: linear-gradient(225deg, #2b0906 0.42em, #e8695a 0.45em);
  }
  .purple {
    background: linear-gradient(
      225deg,
      #1c0a2b 0.42em,
      #b184e0 0.45em calc(100% - 0.45em),
      #1c0a2b calc(100% - 0.42em)
    );
  }
</style>
