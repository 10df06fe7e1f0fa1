<!-- The land: a chequered meadow in a clearing, with its coordinates on the verge. -->
<script lang="ts">
  import { UNIT, columnName } from '../geometry';
  import { VERGE, WOODS, meadow, woods } from './scenery';

  let { columns, rows }: { columns: number; rows: number } = $props();

  const width = $derived(columns * UNIT);
  const height = $derived(rows * UNIT);
  const grass = $derived(meadow(columns, rows));
  const wild = $derived(woods(columns, rows));
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <rect
    x={-WOODS}
    y={-WOODS}
    width={width + 2 * WOODS}
    height={height + 2 * WOODS}
    fill="var(--wild)"
  />
  <g fill="none">
    <path d={wild.river} stroke="var(--earth)" stroke-width="54" />
    <path d={wild.river} stroke="var(--water)" stroke-width="42" />
    <path d={wild.river} stroke="#fff2" stroke-width="20" />
    <path d={wild.river} stroke="#fff7" stroke-width="2" stroke-dasharray="14 46 6 30" />
  </g>
  <rect
    x={-VERGE}
    y={-VERGE}
    width={width + 2 * VERGE}
    height={height + 2 * VERGE}
    rx="16"
    fill="var(--earth)"
  />
  <path d={wild.shadows} fill="#10280f44" />
  <path d={wild.crowns} fill="var(--tree)" />
  <path d={wild.leaves} fill="var(--leaf)" />
  <path d={wild.autumn} fill="var(--autumn)" />
  <path d={wild.lights} fill="#ffffcc24" />

  <rect {width} {height} fill="var(--meadow)" stroke="#4b3a1c88" stroke-width="3" />
  <path d={grass.chequer} fill="#1d4a1010" />
  <path d={grass.grid} stroke="#26451530" />
  <path d={grass.tufts} stroke="#2f5f1c44" stroke-width="1.4" />
  <path d={grass.daisies} stroke="#fffdf0aa" stroke-width="3.4" />
  <path d={grass.poppies} stroke="#f5cf4acc" stroke-width="3.4" />

  <g fill="var(--coordinate)" font-size="20" font-weight="700" text-anchor="middle">
    {#each { length: columns }, x (x)}
      <text x={(x + 0.5) * UNIT} y="-7">{columnName(x)}</text>
      <text x={(x + 0.5) * UNIT} y={height + 19}>{columnName(x)}</text>
    {/each}
    {#each { length: rows }, y (y)}
      <text x={-VERGE / 2} y={(y + 0.5) * UNIT + 7}>{y + 1}</text>
      <text x={width + VERGE / 2} y={(y + 0.5) * UNIT + 7}>{y + 1}</text>
    {/each}
  </g>
</g>
