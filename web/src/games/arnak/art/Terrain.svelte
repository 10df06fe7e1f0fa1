<!-- The island, painted to the size that it is given: shore, jungle, highlands and peaks. -->
<script lang="ts">
  import Palm from '~icons/game-icons/palm-tree';
  import { blob, disc, polygon, scatter, type Point } from './scatter';

  let { width: w, height: h, snake }: { width: number; height: number; snake: boolean } = $props();
  const id = $props.id();

  // prettier-ignore
  const COAST: Point[] = [
    [0.02, 0.2], [0.2, 0.14], [0.5, 0.12], [0.8, 0.14], [1.1, 0.1], [1.12, 0.4], [1.1, 0.7],
    [0.97, 0.78], [1.01, 0.95], [0.86, 0.99], [0.74, 0.955], [0.6, 0.99], [0.5, 0.96],
    [0.38, 0.995], [0.26, 0.955], [0.12, 0.99], [-0.01, 0.94], [0.035, 0.76], [-0.005, 0.62],
    [0.04, 0.48], [0, 0.36],
  ];
  // Position, height and half-width of each peak, farthest first.
  // prettier-ignore
  const PEAKS = [
    [0.26, 0.03, 0.16], [0.75, 0.02, 0.17], [0.1, 0.07, 0.1], [0.95, 0.05, 0.15],
    [0.5, 0.005, 0.2], [0.36, 0.1, 0.12], [0.66, 0.09, 0.13],
  ] as const;
  const FOOT = 0.37;
  const BANDS = 9;
  const TREES_PER_BAND = 60;

  const coast = $derived(blob(COAST.map(([x, y]) => [x * w, y * h])));
  const riverAt = (y: number) => 0.5 + Math.sin(y * 15) * 0.016;
  const river = $derived(
    'M' +
      Array.from({ length: 40 }, (_, step) => 0.27 + step * 0.02)
        .map((y) => `${riverAt(y) * w} ${y * h}`)
        .join('L'),
  );

  const peaks = $derived(
    PEAKS.map(([x, top, half]) => {
      const place = (across: number, down: number): Point => [
        (x + across * half) * w,
        (top + down * (FOOT - top)) * h,
      ];
      const summit = place(0, 0);
      const right = [place(0.22, 0.2), place(0.36, 0.26), place(0.6, 0.62), place(1, 1)];
      const left = [place(-1, 1), place(-0.62, 0.52), place(-0.42, 0.44), place(-0.2, 0.14)];
      const ridge = [place(0.1, 1), place(-0.08, 0.62), place(0.09, 0.4), place(-0.03, 0.2)];
      return {
        body: polygon([summit, ...right, ...left]),
        shade: polygon([summit, ...right, ...ridge]),
      };
    }),
  );

  const woods = $derived.by(() => {
    const next = scatter(snake ? 77 : 31);
    const size = Math.sqrt(w * h) / 52;
    return Array.from({ length: BANDS }, (_, band) => {
      const layers = { under: '', crown: '', light: '', bloom: '' };
      for (let tree = 0; tree < TREES_PER_BAND; tree++) {
        const x = 0.055 + next() * 0.96;
        const y = 0.25 + ((band + next()) / BANDS) * 0.5;
        const r = size * (0.55 + band * 0.04 + next() * 0.5);
        if (Math.abs(x - riverAt(y)) * w < r + size * 0.7) continue;
        const [cx, cy] = [x * w, y * h];
        layers.under += disc(cx + r * 0.2, cy + r * 0.4, r * 1.15);
        layers.crown +=
          disc(cx, cy - r * 0.2, r * 0.85) +
          disc(cx - r * 0.6, cy + r * 0.2, r * 0.6) +
          disc(cx + r * 0.6, cy + r * 0.2, r * 0.6);
        layers[next() < 0.05 ? 'bloom' : 'light'] +=
          disc(cx - r * 0.2, cy - r * 0.45, r * 0.48) + disc(cx - r * 0.68, cy + r * 0.05, r * 0.3);
      }
      return layers;
    });
  });

  const PALMS = [0.015, 0.185, 0.385, 0.575, 0.775, 0.95];
  const palm = $derived(Math.sqrt(w * h) / 13);
</script>

<svg viewBox="0 0 {w} {h}" class={{ snake }} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-air" x2="0" y2="1">
      <stop offset="0" stop-color="var(--sky-high)" />
      <stop offset="0.2" stop-color="var(--sky-low)" />
      <stop offset="0.205" stop-color="var(--sea-far)" />
      <stop offset="1" stop-color="var(--sea)" />
    </linearGradient>
    <linearGradient id="{id}-land" x2="0" y2="1">
      <stop offset="0.1" stop-color="var(--under)" />
      <stop offset="0.68" stop-color="var(--under)" />
      <stop offset="0.76" stop-color="var(--grass)" />
      <stop offset="0.86" stop-color="var(--sand)" />
    </linearGradient>
    <linearGradient id="{id}-mist" x2="0" y2="1">
      <stop offset="0" stop-color="var(--sky-low)" stop-opacity="0" />
      <stop offset="0.55" stop-color="var(--sky-low)" stop-opacity="0.3" />
      <stop offset="1" stop-color="var(--sky-low)" stop-opacity="0" />
    </linearGradient>
    <linearGradient id="{id}-foothills" x2="0" y2="1">
      <stop offset="0" stop-color="var(--under)" stop-opacity="0" /><stop
        offset="0.8"
        stop-color="var(--under)"
      />
    </linearGradient>
  </defs>
  <rect width={w} height={h} fill="url(#{id}-air)" />
  <circle cx={w * 0.04} cy={h * 0.05} r={palm} fill="#fff8dc" opacity="0.25" />
  <circle cx={w * 0.04} cy={h * 0.05} r={palm * 0.45} fill="#fff8dc" />
  <path d={coast} fill="none" stroke="#fff" stroke-opacity="0.16" stroke-width="34" />
  <path d={coast} fill="none" stroke="#fff" stroke-opacity="0.75" stroke-width="15" />
  <path d={coast} fill="url(#{id}-land)" stroke="var(--sand)" stroke-width="9" />
  {#each peaks as peak, index (index)}
    <path d={peak.body} fill="var(--rock)" />
    <path d={peak.shade} fill="var(--rock-shade)" />
  {/each}
  <rect x={w * 0.02} y={h * 0.24} width={w} height={h * 0.14} fill="url(#{id}-foothills)" />
  <path
    d={river}
    fill="none"
    stroke="var(--sea)"
    stroke-width={palm * 0.3}
    stroke-linecap="round"
  />
  <path d={river} fill="none" stroke="#fff" stroke-opacity="0.3" stroke-width={palm * 0.08} />
  {#each woods as wood, band (band)}
    <path d={wood.under} fill="var(--under)" />
    <path d={wood.crown} fill={band % 2 ? 'var(--crown)' : 'var(--crown-deep)'} />
    <path d={wood.light} fill="var(--leaf)" opacity={0.45 + band * 0.05} />
    <path d={wood.bloom} fill="var(--bloom)" />
    {#if band === 1}<rect y={h * 0.18} width={w} height={h * 0.2} fill="url(#{id}-mist)" />{/if}
  {/each}
  <g color="var(--under)">
    {#each PALMS as x, index (x)}
      <Palm x={x * w} y={h * (0.79 + (index % 2) * 0.04)} width={palm} height={palm} />
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* A layer of its own, so that pieces moving over it do not repaint the trees. */
    will-change: opacity;
    --sky-high: #6db9dd;
    --sky-low: #f4efd2;
    --sea-far: #3a9cb8;
    --sea: #2aa9b4;
    --sand: #ecd9a2;
    --grass: #8fb457;
    --under: #1b4a2c;
    --crown: #38823c;
    --crown-deep: #2c713a;
    --leaf: #86c255;
    --bloom: #f0a24a;
    --rock: #9fa69b;
    --rock-shade: #66767a;
  }
  .snake {
    --sky-high: #3b2a63;
    --sky-low: #f2a273;
    --sea-far: #5b5188;
    --sea: #276b84;
    --sand: #cbb08a;
    --grass: #5f8a62;
    --under: #122f33;
    --crown: #226357;
    --crown-deep: #1b5250;
    --leaf: #53a583;
    --bloom: #d565a8;
    --rock: #7a6079;
    --rock-shade: #453857;
  }
</style>
