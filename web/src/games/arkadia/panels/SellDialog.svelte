<!-- Using a banner: how many seals of each colour to sell, with the running total. -->
<script lang="ts">
  import { rich, t } from '$shell/i18n';
  import { Dialog, Rich } from '$shell/widgets';
  import { untrack } from 'svelte';
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import type { Intent } from '../play/intent.svelte';
  import { colourName, goldText, workersText } from '../text/names';
  import type { Colour, Colours } from '../types';

  let { intent, seat }: { intent: Intent; seat: number } = $props();

  const { view, catalogue, play } = $derived(intent.table);
  const mine = $derived(view.seats[seat]);
  const opening = $derived(view.step === 'banner');
  const stock = (colour: Colour) =>
    opening || intent.offers(`sell ${colour}`) ? (mine.seals?.[colour] ?? 0) : 0;

  const counts: Colours = $state({
    red: 0,
    olive: 0,
    black: 0,
    silver: 0,
    ...untrack(() => intent.plan.sales),
  });
  const selling = (colour: Colour) => Math.min(counts[colour], stock(colour));
  const total = $derived(
    COLOURS.reduce((sum, colour) => sum + selling(colour) * view.prices[colour], 0),
  );
  const sales = $derived(
    COLOURS.filter(selling).map((colour) => `sell ${colour} ${selling(colour)}`),
  );

  function set(colour: Colour, count: number): void {
    counts[colour] = Math.max(0, Math.min(count, stock(colour)));
  }

  const close = () => (intent.selling = false);

  async function sell(): Promise<void> {
    const moves = opening ? ['banner', ...sales] : sales;
    close();
    if (moves.length) await play(moves);
  }
</script>

<Dialog title={t('arkadia.sell.title')} onclose={close} width="31rem">
  {#if opening}
    <p>
      <Rich
        text={rich('arkadia.sell.intro', {
          workers: workersText(seat, catalogue.banner_workers),
          left: mine.banners - 1,
        })}
      />
    </p>
  {/if}
  <ul>
    {#each COLOURS as colour (colour)}
      {const name = $derived({ colour: colourName(colour) })}
      {const count = $derived(selling(colour))}
      <li class={{ none: !stock(colour) }} data-sale={colour}>
        <span class="seal"><Icon of="seal" {colour} /></span>
        <span class="what">
          <b>{name.colour}</b>
          <small>{t('arkadia.sell.each', { price: view.prices[colour] })}</small>
        </span>
        <button
          class="btn icon"
          aria-label={t('arkadia.sell.fewer', name)}
          aria-disabled={!count}
          data-fewer
          data-repeatable
          onclick={() => set(colour, count - 1)}
        >
          <Minus />
        </button>
        <output><b>{count}</b>/{stock(colour)}</output>
        <button
          class="btn icon"
          aria-label={t('arkadia.sell.more', name)}
          aria-disabled={count === stock(colour)}
          data-more
          data-repeatable
          onclick={() => set(colour, count + 1)}
        >
          <Plus />
        </button>
        <button
          class="btn all"
          aria-label={t('arkadia.sell.all-of', name)}
          aria-disabled={count === stock(colour)}
          data-all
          onclick={() => set(colour, stock(colour))}
        >
          {t('arkadia.sell.all')}
        </button>
        <span class="sum"><Rich text={goldText(count * view.prices[colour])} /></span>
      </li>
    {/each}
  </ul>
  <p class="total" aria-live="polite" aria-atomic="true">
    <span class="muted">{t('arkadia.sell.after', { gold: (mine.gold ?? 0) + total })}</span>
    <span data-total={total}>{t('arkadia.sell.total')} <Rich text={goldText(total)} /></span>
  </p>
  {#snippet actions()}
    <button class="btn cancel" onclick={close}>{t('arkadia.sell.cancel')}</button>
    <button class="btn primary" data-action="sell" onclick={sell}>
      {t(opening ? 'arkadia.sell.with-banner' : 'arkadia.sell.confirm', {
        count: sales.length,
        total,
      })}
    </button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin-block: var(--space-2);
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr auto 2.7em auto auto 2.9em;
    align-items: center;
    gap: 5px;
    padding-block: 6px;
    border-bottom: 1px solid var(--line);
  }
  .seal {
    --icon: 36px;
  }
  .none .seal {
    opacity: 0.4;
  }
  .what {
    display: grid;
    line-height: 1.2;
  }
  .what b::first-letter {
    text-transform: uppercase;
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  output {
    text-align: center;
  }
  output b {
    font-size: 1.15em;
  }
  .all {
    padding-inline: var(--space-2);
  }
  .sum {
    text-align: end;
  }
  .total {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-size: var(--text-lg);
  }
  @media (max-width: 370px) {
    li {
      grid-template-columns: auto 1fr auto 2.7em auto auto;
      gap: 3px;
    }
    .seal {
      --icon: 28px;
    }
    .sum,
    .cancel {
      display: none;
    }
    .total {
      font-size: var(--text-md);
    }
  }
</style>
