<!-- The castle from straight above, which is how the prices are counted. The board has it in words. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { FAMILIES, INK } from '../art/palette';
  import { UNIT, cellOf, onSquare } from '../geometry';
  import type { Intent } from '../play/intent.svelte';

  let { intent }: { intent: Intent } = $props();

  const { castle, lot } = $derived(intent.table.view);
  const corner = $derived(cellOf(lot.corner));
  const FLOORS = [0, 1, 2];
</script>

<svg
  viewBox="{corner.x * UNIT - 5} {corner.y * UNIT - 5} {4 * UNIT + 10} {3 * UNIT + 10}"
  aria-hidden="true"
>
  {#each castle.squares as { number, square, top, pieces } (number)}
    {const family = $derived(top && FAMILIES[top])}
    <g transform={onSquare(square)}>
      <rect
        x="-28"
        y="-28"
        width="56"
        height="56"
        rx="7"
        fill={family && pieces.length ? family.base : '#e6dcc4'}
        stroke={INK}
        stroke-opacity=".6"
        stroke-dasharray={pieces.length ? undefined : '4 3'}
      />
      {#if family}
        <path
          d={family.emblem}
          fill={pieces.length ? family.mark : family.dark}
          transform="translate(0 -6) scale(1.45)"
        />
      {/if}
      {#each FLOORS as floor (floor)}
        {const ink = $derived(family && pieces.length ? family.mark : INK)}
        <rect
          x={floor * 14 - 20}
          y="16"
          width="12"
          height="6"
          rx="1.5"
          fill={ink}
          opacity={floor < pieces.length ? 1 : 0.18}
        />
      {/each}
    </g>
  {/each}
  <text
    x={(corner.x + 2) * UNIT}
    y={(corner.y + 1.5) * UNIT + 5}
    text-anchor="middle"
    font-size="14"
    fill="var(--ink-soft)"
  >
    {t('arkadia.prices.above')}
  </text>
</svg>

<style>
  svg {
    flex: 0 1 150px;
    min-height: 0;
  }
  @container table (max-width: 1240px) or (max-height: 760px) {
    svg {
      display: none;
    }
  }
</style>
