<!-- The cards for sale: artifacts to the left of the moon staff, items to its right. -->
<script lang="ts">
  import Staff from '~icons/game-icons/crescent-staff';
  import { t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import Glyph from '../art/Glyph.svelte';
  import CardBack from '../parts/CardBack.svelte';
  import CardFace from '../parts/CardFace.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutCard } from '../text/about';
  import { cardName } from '../text/names';
  import type { Deck } from '../effects';
  import type { Market } from '../types';
  import Piles from './Piles.svelte';

  const table = getTabletop();
  const { view, catalogue } = $derived(table);
  const reach = $derived(catalogue.staff_reach ?? 1);
  let showingPiles = $state(false);
</script>

{#snippet deck(kind: Deck, { deck_count, shown }: Market)}
  <div class="deck" data-glide="{kind} deck">
    <Thing
      id="deck:{kind}"
      about={{
        ...about(
          t(`arnak.about.${kind}-deck`),
          t('arnak.about.left', { n: deck_count }),
          shown && t('arnak.about.on-top', { card: cardName(shown) }),
        ),
        card: shown ?? undefined,
      }}
    >
      <CardBack {kind} count={deck_count} />
      {#if shown}<span class="seen"><Glyph name="look" /></span>{/if}
    </Thing>
  </div>
{/snippet}

{#snippet cards(kind: Deck, row: Market['row'])}
  {#each row as card, index (card ?? index)}
    {#if card}
      <div class="offer" data-glide="card {card}" data-glide-from="{kind} deck">
        <Thing id="market:{card}" about={aboutCard(catalogue, card)} attempt="buy {card}">
          <CardFace {catalogue} {card} />
        </Thing>
        <p class="words" aria-hidden="true">{aboutCard(catalogue, card).lines[0]}</p>
      </div>
    {:else}
      <div class="gap" data-gap></div>
    {/if}
  {/each}
{/snippet}

<section aria-label={t('arnak.area.market')}>
  <div class="piles">
    {@render deck('artifact', view.artifacts)}
    <button
      class="exile"
      data-action="exile-piles"
      title={t('arnak.piles.title')}
      onclick={() => (showingPiles = true)}
    >
      <span class="visually-hidden">{t('arnak.piles.title')}</span><Glyph name="exile" />{view
        .exiled.length}
    </button>
  </div>
  {@render cards('artifact', view.artifacts.row.toReversed())}
  <div
    class={['staff', { red: reach > 1 }]}
    data-glide="moon staff"
    {@attach tooltip(t('arnak.about.staff', { reach }))}
  >
    <Staff />
    {#if reach > 1}<span class="visually-hidden">{t('arnak.about.staff', { reach })}</span>{/if}
    <span class="round">{t('arnak.round', { round: view.round, rounds: catalogue.rounds })}</span>
  </div>
  {@render cards('item', view.items.row)}
  <div class="piles">{@render deck('item', view.items)}</div>
</section>

{#if showingPiles}<Piles onclose={() => (showingPiles = false)} />{/if}

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 100%;
    font-size: min(1em, 100cqw / 55.5);
  }
  .offer {
    --idle-opacity: 0.68;
    display: grid;
    grid-template: 9.6em / 7em;
  }
  .words {
    display: none;
  }
  .gap {
    width: 7em;
    height: 9.6em;
    border: 2px dashed var(--line-strong);
    border-radius: 0.5em;
  }
  .piles {
    display: grid;
    gap: 0.7em;
    width: max(3.1em, var(--target));
    margin-right: 4px;
  }
  .deck {
    height: 4.6em;
  }
  .seen {
    position: absolute;
    top: -0.4em;
    right: -0.4em;
  }
  .exile {
    display: grid;
    place-content: center;
    height: 3.6em;
    border: 1px solid var(--line-strong);
    border-radius: 0.45em;
    background: var(--surface);
    font-weight: 700;
    line-height: 1.2;
  }
  .staff {
    display: grid;
    grid-template-rows: auto 1fr;
    justify-items: center;
    width: 1.7em;
    height: 9.6em;
    border-radius: 1em 1em 0.3em 0.3em;
    background: linear-gradient(90deg, #3b2a63, #6a55a3, #2c1f4d);
    box-shadow: 0 0.2em 0.3em #0007;
    color: #ffe9a3;
  }
  .red {
    background: linear-gradient(90deg, #7a1016, #c8322b, #5c0a10);
  }
  .staff :global(svg) {
    margin-top: 0.35em;
  }
  .round {
    font: 700 0.92em/1 var(--font-display);
    text-align: center;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }
  .round:lang(zh) {
    text-orientation: upright;
  }
  @container (max-aspect-ratio: 0.6) {
    section {
      display: grid;
      grid-template-columns: repeat(6, minmax(0, 1fr));
      align-content: space-between;
      justify-items: center;
      font-size: min(1em, 100cqh / 34);
    }
    .offer,
    .gap {
      grid-column: span 3;
    }
    .piles {
      order: 1;
      grid-auto-flow: column;
      grid-auto-columns: 2.3em;
      grid-column: span 2;
      gap: 0.4em;
      width: auto;
    }
    .piles:last-child {
      order: 3;
      grid-column: span 1;
    }
    .deck,
    .exile {
      height: 3.3em;
    }
    .staff {
      order: 2;
      grid-column: span 3;
      width: 6.8em;
      height: 3.2em;
      border-radius: 0.6em;
    }
    .round {
      writing-mode: horizontal-tb;
    }
  }
  /* Two rows of cards, each with its words, over the decks and the staff. */
  @container table (max-width: 700px) or (max-height: 520px) {
    section {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      place-content: safe space-evenly;
      place-items: start center;
      gap: 8px 6px;
      padding: 8px 6px;
      overflow: hidden auto;
      font-size: clamp(12px, 100cqh / 38, 100cqw / 26);
    }
    .offer {
      grid-template-columns: minmax(0, 1fr) 7em minmax(0, 1fr);
      width: 100%;
    }
    .offer > :global(button) {
      grid-column: 2;
    }
    .words {
      display: block;
      grid-column: 1 / -1;
      margin-top: 6px;
      font-size: 11.5px;
      line-height: 1.25;
      text-align: center;
    }
    .piles {
      order: 1;
      grid-auto-flow: column;
      grid-auto-columns: max(44px, 3.3em);
      width: auto;
    }
    .piles:last-child {
      order: 3;
    }
    .exile {
      height: auto;
    }
    .staff {
      display: flex;
      order: 2;
      align-items: center;
      align-self: center;
      gap: 0.3em;
      width: auto;
      height: 2em;
      padding-inline: 0.6em;
      border-radius: 1em;
    }
    .staff :global(svg) {
      margin: 0;
    }
    .round {
      writing-mode: horizontal-tb;
    }
  }
</style>
