<!-- A piece that is not on the board yet: the one in hand, or one that a hint suggests. -->
<script lang="ts">
  import Building from '../art/Building.svelte';
  import Tower from '../art/Tower.svelte';
  import Worker from '../art/Worker.svelte';
  import { onSquare, squareName, type Point } from '../geometry';
  import type { Tool } from '../play/intent.svelte';
  import type { View } from '../types';

  let { view, tool, cells }: { view: View; tool: Tool; cells: Point[] } = $props();
  const square = $derived(squareName(cells[0]));
  const below = $derived(view.castle.squares.find((each) => each.square === square)?.pieces ?? []);
</script>

{#if tool.kind === 'card'}
  <Building {cells} kind={tool.card.building} colour={tool.card.colour} sealed />
{:else}
  <g transform={onSquare(square)}>
    {#if tool.kind === 'piece'}
      <Tower stack={[...below, tool.colour]} />
    {:else}
      <Worker seat={tool.kind === 'worker' ? view.to_move : null} />
    {/if}
  </g>
{/if}
