<!-- The box cover: a temple above the jungle at sunrise. -->
<script lang="ts">
  import Plane from '~icons/game-icons/airplane';
  import Fern from '~icons/game-icons/fern';
  import Palm from '~icons/game-icons/palm-tree';
  import { disc, scatter } from './scatter';

  const id = $props.id();
  const next = scatter(12);
  const WOODS = [
    { top: 196, size: 9, colour: '#6aa273' },
    { top: 232, size: 13, colour: '#35794f' },
    { top: 262, size: 17, colour: '#1d5a3c' },
    { top: 296, size: 22, colour: '#0e3627' },
  ].map(({ top, size, colour }) => {
    let trees = `M0 ${top}H600V300H0Z`;
    for (let x = 0; x < 610; x += size * 0.8) {
      const rise = Math.abs(x - 300) / 14;
      trees += disc(x, top - rise * next(), size * (0.7 + next() * 0.6));
    }
    return { trees, colour };
  });
  const TERRACES = [0, 1, 2, 3, 4, 5];
</script>

<svg viewBox="0 38 600 262" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop offset="0" stop-color="#2c7f9c" />
    <stop offset="0.38" stop-color="#a6d0bb" />
    <stop offset="0.62" stop-color="#ffd98a" />
  </linearGradient>
  <rect width="600" height="300" fill="url(#{id}-sky)" />
  {#each [150, 110, 72] as radius (radius)}
    <circle cx="300" cy="112" r={radius} fill="#fff3c4" opacity={radius > 100 ? 0.2 : 0.85} />
  {/each}
  <path
    d="M0 150l46-52 30 24 44-58 58 82 40 20 170 6 50-62 28 20 52-70 44 62 38-20v130H0z"
    fill="#6f9a9c"
  />
  <path d="M120 64l58 82-40 50-20-84zM518 60l44 62-20 70-28-76z" fill="#557f88" />
  <path d={WOODS[0].trees} fill={WOODS[0].colour} />
  <path d="M276 104V76h-5l7-12h44l7 12h-5v28z" fill="#b98542" />
  <path d="M292 104V84h16v20z" fill="#3b2410" />
  {#each TERRACES as step (step)}
    {const half = $derived(40 + step * 17)}
    <g transform="translate(300 {104 + step * 21})">
      <path d="M{-half} 0H{half}l7 21H{-half - 7}z" fill="#d9a75a" />
      <path d="M0 0H{half}l7 21H0z" fill="#a8733a" />
      <path d="M{-half} 2H{half}" stroke="#ffe3a0" stroke-width="3" opacity="0.7" />
    </g>
  {/each}
  <path d="M289 104h22l16 126h-54z" fill="#f3cf88" />
  <path d="M300 106v124" stroke="#8a5a28" stroke-width="22" stroke-dasharray="1.5 4" />
  {#each WOODS.slice(1) as wood (wood.colour)}<path d={wood.trees} fill={wood.colour} />{/each}
  <Plane x="392" y="44" width="54" height="54" color="#8f2a1c" />
  <g color="#0a2a1e">
    <Palm x="-20" y="120" width="190" height="190" />
    <Palm x="470" y="150" width="160" height="160" />
    <Fern x="130" y="226" width="90" height="90" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
