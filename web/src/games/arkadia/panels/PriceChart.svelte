<!-- The prices after each castle piece. Each line has its own dashes and ends in its seal. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { COLOURS, FAMILIES } from '../art/palette';
  import Seal from '../art/Seal.svelte';
  import { colourName } from '../text/names';
  import type { Colour, Colours } from '../types';

  let { series }: { series: Colours[] } = $props();

  const LEFT = 18;
  const PAD = 10;
  const SEAL = 15;
  let width = $state(0);
  let height = $state(0);

  const now = $derived(series[series.length - 1]);
  const top = $derived(Math.max(4, ...series.flatMap((prices) => Object.values(prices))));
  const right = $derived(width - 4 * SEAL);
  const x = (step: number) => LEFT + ((right - LEFT) * step) / series.length;
  const y = (price: number) => PAD + (height - 2 * PAD) * (1 - price / top);
  const ticks = $derived(
    Array.from({ length: top + 1 }, (_, price) => price).filter(
      (price) => height / top > 17 || price % 2 === 0,
    ),
  );

  // Equal prices run side by side, not over one another.
  function line(colour: Colour, index: number): string {
    const at = (prices: Colours) => y(prices[colour]) + (index - 1.5) * 2.4;
    const steps = series.map((prices, step) => `${x(step + 0.25)} ${at(prices)}H${x(step + 1)}`);
    return `M${LEFT} ${at(series[0])}L${steps.join('L')}`;
  }

  const place = (colour: Colour) =>
    COLOURS.filter((other) => now[other] === now[colour]).indexOf(colour);
  const summary = $derived(
    COLOURS.map(
      (colour) => `${colourName(colour)} ${series.map((prices) => prices[colour]).join(', ')}`,
    ).join('; '),
  );
</script>

<div
  class="chart"
  role="img"
  aria-label={t('arkadia.prices.chart', { summary })}
  bind:clientWidth={width}
  bind:clientHeight={height}
  data-chart={series.length}
>
  {#if width && height}
    <svg {width} {height} aria-hidden="true">
      {#each ticks as price (price)}
        <path d="M{LEFT} {y(price)}H{width - 4}" stroke="#5e564530" />
        <text x={LEFT - 4} y={y(price) + 4} text-anchor="end" font-size="11" fill="#4d4535">
          {price}
        </text>
      {/each}
      {#each COLOURS as colour, index (colour)}
        {const family = $derived(FAMILIES[colour])}
        <path
          d={line(colour, index)}
          fill="none"
          stroke={colour === 'silver' ? family.dark : family.base}
          stroke-width="2"
          stroke-dasharray={family.dashes}
          stroke-linejoin="round"
        />
        <g
          transform="translate({right + 9 + place(colour) * (SEAL - 1)} {y(
            now[colour],
          )}) scale(.42)"
        >
          <Seal {colour} />
        </g>
      {/each}
    </svg>
  {/if}
</div>

<style>
  .chart {
    position: relative;
    flex: 1;
    min-height: 72px;
    border-radius: var(--radius-sm);
    background: #f6eeda;
  }
  :global([data-theme='dark']) .chart {
    background: #cfc6ae;
  }
  svg {
    position: absolute;
  }
</style>
