<!-- A backdrop, stretched to fill its parent. -->
<script lang="ts">
  import { SCENES } from './painting';

  let { of }: { of: keyof typeof SCENES } = $props();
  const id = $props.id();
  const scene = $derived(SCENES[of]);
</script>

<svg viewBox="0 0 120 80" preserveAspectRatio="none" aria-hidden="true">
  <radialGradient id="{id}-air" cy="0.55" r="0.7">
    <stop offset="0.15" stop-color={scene.colours[1]} />
    <stop offset="1" stop-color={scene.colours[0]} />
  </radialGradient>
  <rect width="120" height="80" fill="url(#{id}-air)" />
  <path d={scene.far} fill={scene.colours[2]} />
  <path d={scene.near} fill={scene.colours[3]} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
