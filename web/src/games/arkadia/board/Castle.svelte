<!-- The lot with its printed seals, and the castle as it stands on them. -->
<script lang="ts">
  import Keep from '../art/Keep.svelte';
  import { outline } from '../art/outline';
  import { INK } from '../art/palette';
  import Seal from '../art/Seal.svelte';
  import Tower, { STOREY } from '../art/Tower.svelte';
  import { cellOf, centroid, middleOf, onSquare } from '../geometry';
  import { castleLabel } from '../text/about';
  import type { CastleSquare, Event, View } from '../types';

  let { view, events }: { view: View; events: Event[] } = $props();

  const cells = $derived(view.lot.squares.map(cellOf));
  const centre = $derived(centroid(cells));
  const yard = $derived(middleOf(centre));
  // Nearer towers are drawn later, so that they stand in front.
  const rows = $derived(
    view.castle.squares.toSorted((a, b) => cellOf(a.square).y - cellOf(b.square).y),
  );
  const inFront = ({ square }: CastleSquare) => cellOf(square).y > centre.y;
</script>

{#snippet tower(spot: CastleSquare)}
  {const height = $derived(spot.pieces.length)}
  {const added = $derived(
    events.some((event) => event.type === 'castle' && event.number === spot.number),
  )}
  <g
    transform={onSquare(spot.square)}
    role="img"
    aria-label={castleLabel(spot)}
    data-castle={spot.number}
    data-height={height}
  >
    {#if height}
      {#if added && height > 1}<Tower stack={spot.pieces.slice(0, -1)} />{/if}
      <g
        data-glide={added ? `piece-${spot.number}-${height}` : undefined}
        data-glide-from="pool-{spot.top}"
      >
        <Tower stack={spot.pieces} />
        <g transform="translate(0 {24 - height * STOREY})">
          <rect x="-8" y="-5" width="16" height="15" rx="4" fill="#fffaf0" stroke={INK} />
          <text y="7" text-anchor="middle" font-size="13" font-weight="700" fill={INK}>
            {height}
          </text>
        </g>
      </g>
    {:else}
      <rect x="-22" y="-22" width="44" height="44" rx="4" fill="#ffffff26" stroke="#fff6" />
      {#if spot.printed}
        <g transform="scale(.9)"><Seal colour={spot.printed} /></g>
      {/if}
    {/if}
  </g>
{/snippet}

<g data-lot stroke-linejoin="round">
  <!-- A moat keeps the castle apart from the town, however close that presses. -->
  <path d={outline(cells, 1)} fill="none" stroke="#1f4763" stroke-width="15" />
  <path d={outline(cells, 1)} fill="var(--flagstone)" stroke="#4fa6d6" stroke-width="11" />
  <path
    d={outline(cells, -1)}
    fill="none"
    stroke="#fffa"
    stroke-width="1.5"
    stroke-dasharray="9 17"
  />
  <path d={outline(cells, 6)} fill="none" stroke="#2c3440" stroke-width="2" />
  {#each rows.filter((spot) => !inFront(spot)) as spot (spot.number)}{@render tower(spot)}{/each}
  <g transform="translate({yard.x} {yard.y - (view.castle.floor > 1 ? 6 : 0)})">
    <Keep floor={view.castle.floor} />
  </g>
  {#each rows.filter(inFront) as spot (spot.number)}{@render tower(spot)}{/each}
</g>
