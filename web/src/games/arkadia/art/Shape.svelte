<!-- A building on a patch of its own, as cards and the reference show it. -->
<script lang="ts">
  import { UNIT, bounds, shapeCells } from '../geometry';
  import type { Card } from '../types';
  import Building from './Building.svelte';

  let { card, shape }: { card: Card; shape: string[] } = $props();

  const cells = $derived(shapeCells(shape));
  // Small buildings share one scale, so that their sizes can be compared.
  const frame = $derived.by(() => {
    const { width, height } = bounds(cells);
    const [across, down] = [Math.max(width, 2.7) + 0.15, Math.max(height, 2) + 0.3];
    return [(width - across) / 2, (height - down) / 2 - 0.08, across, down];
  });
</script>

<svg viewBox={frame.map((side) => side * UNIT).join(' ')} aria-hidden="true">
  <Building {cells} kind={card.building} colour={card.colour} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
