<!-- A lit subject in front of a scene. It fills its parent. -->
<script lang="ts">
  import { CARD_PAINTINGS } from './cardPaintings';
  import { MATERIALS } from './painting';
  import Scene from './Scene.svelte';
  import { TILE_PAINTINGS } from './tilePaintings';

  let { of }: { of: string } = $props();
  const id = $props.id();

  const [Subject, material, scene] = $derived(CARD_PAINTINGS[of] ?? TILE_PAINTINGS[of]!);
  const [light, body, shadow, outline] = $derived(MATERIALS[material]);
</script>

<Scene of={scene} />
<svg viewBox="-50 -50 612 612" aria-hidden="true" style:--paint="url(#{id}-paint)">
  <linearGradient id="{id}-paint" x2="0.6" y2="1">
    <stop offset="0" stop-color={light} />
    <stop offset="0.45" stop-color={body} />
    <stop offset="1" stop-color={shadow} />
  </linearGradient>
  <ellipse cx="256" cy="505" rx="230" ry="34" opacity="0.25" />
  <g stroke={outline}><Subject width="512" height="512" /></g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  g {
    stroke-width: 30;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  g :global(svg) {
    overflow: visible;
  }
  g :global(path) {
    fill: var(--paint);
  }
</style>
