<!-- A worked example for the rules: a corner of a town in which a tavern has just been closed in. -->
<script lang="ts">
  import Building from '../art/Building.svelte';
  import { outline } from '../art/outline';
  import { meadow } from '../art/scenery';
  import Tent from '../art/Tent.svelte';
  import Worker from '../art/Worker.svelte';
  import { UNIT, cellOf, onSquare } from '../geometry';

  const cells = (squares: string) => squares.split(' ').map(cellOf);
  const TAVERN = cells('c2 d2 c3');
  const WORKERS = { b2: 0, b3: 0, d3: 1, e2: null, c4: 0, e4: 1 };
  const grass = meadow(7, 4);
</script>

<svg viewBox="0 0 {7 * UNIT} {4 * UNIT}" aria-hidden="true">
  <rect width="100%" height="100%" fill="#b7d081" />
  <path d={grass.chequer} fill="#1d4a1010" />
  <path d={grass.grid} stroke="#26451530" />
  <g transform={onSquare('g4')}><Tent /></g>
  <Building cells={cells('c1 d1 e1')} kind="farm" colour="olive" sealed open={2} />
  <Building cells={cells('f3 f4')} kind="house" colour="black" sealed open={4} />
  <Building cells={TAVERN} kind="tavern" colour="red" sealed />
  <path
    d={outline(TAVERN, 1)}
    fill="none"
    stroke="#ffd23f"
    stroke-width="5"
    stroke-linejoin="round"
  />
  {#each Object.entries(WORKERS) as [square, seat] (square)}
    <g transform={onSquare(square)}><Worker {seat} /></g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 24rem);
    border-radius: var(--radius);
  }
</style>
