<!-- A colour's price, or the one that the castle piece being tried would give it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Icon from '../art/Icon.svelte';
  import { colourName } from '../text/names';
  import type { Colour, Colours } from '../types';

  let { colour, now, next }: { colour: Colour; now: Colours; next?: Colours } = $props();
  const price = $derived((next ?? now)[colour]);
  const change = $derived(price - now[colour]);
</script>

<span
  class={['price', { up: change > 0, down: change < 0 }]}
  role="img"
  aria-label={t('arkadia.prices.of', { colour: colourName(colour), price })}
  data-price={colour}
>
  {price}{#if change}<i>{change > 0 ? '▲' : '▼'}</i>{:else}<Icon of="gold" />{/if}
</span>

<style>
  .price {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    font-weight: 700;
  }
  i {
    width: var(--icon);
    font-size: calc(var(--icon) * 0.85);
    font-style: normal;
    line-height: 1;
    text-align: center;
  }
  .up {
    color: var(--accent);
  }
  .down {
    color: var(--danger);
  }
</style>
