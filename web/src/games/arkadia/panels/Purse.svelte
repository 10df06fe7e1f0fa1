<!-- Each colour's price, with the player's own seals and gold. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import type { Intent } from '../play/intent.svelte';
  import { sealsName } from '../text/names';
  import Price from './Price.svelte';

  let { intent }: { intent: Intent } = $props();
  const { view, seat } = $derived(intent.table);
  const mine = $derived(seat === null ? null : view.seats[seat]);
</script>

<ul data-purse>
  {#each COLOURS as colour (colour)}
    {const count = $derived(mine?.seals?.[colour])}
    <li>
      <span class="seal" data-seal={colour}><Icon of="seal" {colour} /></span>
      {#if count !== undefined}
        <b role="img" aria-label={sealsName(colour, count)} data-held={colour}><i>×</i>{count}</b>
      {/if}
      <small><Price {colour} now={view.prices} next={intent.preview?.prices} /></small>
    </li>
  {/each}
  {#if mine && mine.gold !== null}
    <li class="gold">
      <span class="seal" data-coin><Icon of="gold" /></span>
      <b data-gold>{mine.gold}</b>
      <small>{t('arkadia.purse.gold')}</small>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    align-content: center;
    justify-items: center;
    line-height: 1.25;
  }
  .seal {
    --icon: 42px;
    display: flex;
  }
  b {
    font-size: 1.4rem;
  }
  i {
    font-size: 0.7em;
    font-style: normal;
    font-weight: 400;
  }
  small {
    --icon: 15px;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  .gold {
    border-left: 1px solid var(--line);
  }
  @container table (max-width: 700px) or (max-height: 520px) or ((max-width: 1100px) and (orientation: landscape)) {
    li {
      grid-template-columns: auto auto;
      justify-content: center;
      justify-items: start;
      column-gap: 3px;
      line-height: 1.05;
    }
    .seal {
      --icon: 30px;
      grid-row: span 2;
      align-self: center;
    }
    b {
      font-size: 1.1rem;
    }
    small {
      --icon: 12px;
      font-size: var(--text-xs);
    }
    .seal + small {
      --icon: 16px;
      grid-row: span 2;
      align-self: center;
      font-size: var(--text-md);
    }
  }
</style>
