<!-- A building on the given cells. While its seal is on it, it stands in scaffolding, unlit. -->
<script lang="ts" module>
  const PLASTER = new Map([
    ['farm', '#cf9a5c'],
    ['smithy', '#b3aa9c'],
    ['monastery', '#e2d9c6'],
    ['mill', '#e2d9c6'],
    ['tavern', '#f4d9a0'],
  ]);
  const STONE = ['smithy', 'monastery', 'mill'];
</script>

<script lang="ts">
  import { UNIT, centroid, fromCentre, middleOf, type Point } from '../geometry';
  import type { Colour } from '../types';
  import { elevation } from './architecture';
  import Ornament from './Ornament.svelte';
  import { outline } from './outline';
  import { FAMILIES, INK } from './palette';
  import Seal from './Seal.svelte';

  interface Props {
    cells: Point[];
    kind: string;
    colour: Colour;
    sealed?: boolean;
    /** How many squares along its edges are still empty, to show beside its seal. */
    open?: number;
  }

  let { cells, kind, colour, sealed = false, open }: Props = $props();

  const family = $derived(FAMILIES[colour]);
  const parts = $derived(elevation(cells));
  const spots = $derived(fromCentre(cells));
  const front = $derived(parts.fronts[0]);
  // A mill's tower stands on the flat top of its roof, which pushes the seal to a corner.
  const tower = $derived(middleOf(kind === 'mill' ? centroid(cells) : spots[spots.length - 1]));
  const seal = $derived(middleOf(spots[0]));
</script>

<g stroke-linejoin="round">
  <path d={outline(cells, 3)} fill="#8a7553" stroke="#8a7553" stroke-width="4" />
  <path
    d={outline(cells, 4)}
    fill="var(--paving, #e3d3ae)"
    stroke="var(--paving, #e3d3ae)"
    stroke-width="3"
  />
  <path d={parts.shadow} fill="#3a2a1040" />
  <path d={parts.walls} fill={PLASTER.get(kind) ?? '#fbf1dc'} stroke={INK} stroke-width="1.1" />
  {#if !STONE.includes(kind)}
    <path d={parts.timbers} stroke="#7a4f2b" stroke-width="1.8" />
  {/if}
  <path d={parts.windows} fill={sealed ? '#59483a' : '#ffd45e'} stroke="#5d3d22" />
  <path d={parts.door} fill="#7a4524" stroke={INK} />
  <path d={parts.shade} fill="#2a180838" />

  <path d={parts.ridge} fill={family.mid} />
  <path d={parts.slopes.north} fill={family.light} />
  <path d={parts.slopes.west} fill={family.light} />
  <path d={parts.slopes.west} fill={family.base} opacity=".45" />
  <path d={parts.slopes.south} fill={family.base} />
  <path d={parts.slopes.east} fill={family.mid} />
  <g fill="none" stroke={family.dark}>
    <path d={parts.courses} opacity=".35" />
    <path d={parts.courses} opacity=".22" stroke-width="4" stroke-dasharray="1 6" />
    <path d={parts.hips} opacity=".6" stroke-width="1.2" />
    <path d={parts.ridge} stroke-width="2.4" />
    <path d={parts.eaves} stroke={INK} stroke-width="1.3" />
  </g>

  {#if sealed}
    <g fill="none" stroke-linecap="round">
      <path d={parts.scaffold} stroke="#4d3016" stroke-width="3" />
      <path d={parts.scaffold} stroke="#e0aa5c" stroke-width="1.5" />
    </g>
  {:else}
    <g transform="translate({front.x + 3} {front.y})" stroke="#2f5a2a" fill="#5d9a45">
      <circle cx="6" cy="-1" r="3.6" /><circle cy="-2" r="5" />
      <path d="M-2-3h.1M2-1h.1M6-2h.1" stroke="#ffe3ee" stroke-width="2" stroke-linecap="round" />
    </g>
  {/if}
  <g transform="translate({tower.x} {tower.y - UNIT / 4})">
    <Ornament {kind} {colour} lived={!sealed} />
  </g>
  {#if sealed}
    {const aside = $derived(kind === 'mill' ? 8 : 0)}
    <g transform="translate({seal.x - aside} {seal.y - 7}) scale(.92)">
      <circle r="23" fill="#ffe28a" stroke="#7a5410" stroke-width="1.2" />
      <Seal {colour} />
      {#if open}
        <circle cx="18" cy="17" r="10.5" fill="#fffaf0" stroke={INK} stroke-width="1.2" />
        <text x="18" y="22" text-anchor="middle" font-size="15" font-weight="700" fill={INK}>
          {open}
        </text>
      {/if}
    </g>
  {/if}
</g>
