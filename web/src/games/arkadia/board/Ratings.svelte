<!-- On the analysis board, how good each place is for the piece in hand. -->
<script lang="ts">
  import { STOREY } from '../art/Tower.svelte';
  import { cellOf, fromCentre, middleOf, type Point } from '../geometry';
  import type { Intent } from '../play/intent.svelte';
  import { cardMove, cellsOfBuild } from '../play/moves';

  let { intent }: { intent: Intent } = $props();
  const { view, ratings } = $derived(intent.table);
  const tool = $derived(intent.tool);
  const lift = $derived(tool?.kind === 'piece' ? (view.castle.floor - 1) * STOREY : 0);

  function placeOf(move: string, plan: string[] = []): Point | undefined {
    // The card in hand shows where it does best.
    if (tool?.kind === 'card' && move === cardMove(tool.card)) return placeOf(plan[1] ?? '');
    const [verb, first, second] = move.split(' ');
    if (verb === 'build') return fromCentre(cellsOfBuild(move))[0];
    if (verb === tool?.kind && verb !== 'card') return cellOf(first);
    if (verb !== 'castle' || tool?.kind !== 'piece' || tool.colour !== first) return undefined;
    return cellOf(view.castle.squares[Number(second) - 1].square);
  }

  // Best first, so each square shows the best of the buildings that have it in their middle.
  const marks = $derived(
    [...(ratings ?? [])]
      .flatMap(([move, rating]) => {
        const cell = placeOf(move, rating.moves);
        return cell ? [{ ...middleOf(cell), rating }] : [];
      })
      .filter(({ x, y }, index, all) => all.findIndex((at) => at.x === x && at.y === y) === index),
  );
</script>

{#each marks as { x, y, rating }, index (index)}
  <g transform="translate({x} {y - lift})" data-rating={rating.mark}>
    <rect x="-21" y="-11" width="42" height="22" rx="11" fill="var(--rating-{rating.tone})" />
    <text y="5" text-anchor="middle">{rating.mark}</text>
  </g>
{/each}

<style>
  rect {
    stroke: #fff;
    stroke-width: 2;
  }
  text {
    fill: #fff;
    font-size: 14px;
    font-weight: 700;
  }
</style>
