<!-- What a seal of each colour sells for, and how that came to be. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import { eventsOf, priceHistory } from '../history';
  import type { Intent } from '../play/intent.svelte';
  import CastlePlan from './CastlePlan.svelte';
  import Price from './Price.svelte';
  import PriceChart from './PriceChart.svelte';

  let { intent }: { intent: Intent } = $props();
  const { view, history } = $derived(intent.table);
  const series = $derived(priceHistory(eventsOf(history), view.prices));
</script>

<ul data-prices>
  {#each COLOURS as colour (colour)}
    <li {@attach tooltip(t(`arkadia.family.${colour}`))}>
      <span><Icon of="seal" {colour} /></span>
      <Price {colour} now={view.prices} next={intent.preview?.prices} />
    </li>
  {/each}
</ul>
<CastlePlan {intent} />
<PriceChart {series} />

<style>
  ul {
    --icon: 17px;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    padding: 0;
    font-size: 1.45rem;
    line-height: 1.2;
    list-style: none;
  }
  li {
    display: grid;
    justify-items: center;
  }
  span {
    --icon: 40px;
    display: flex;
  }
  /* Here the prices are always in sight above the board. */
  @container table (max-width: 1240px) {
    ul {
      display: none;
    }
  }
</style>
