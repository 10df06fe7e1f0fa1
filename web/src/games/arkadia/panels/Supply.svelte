<!-- The deck and the face-up cards. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { ratedLabel, RatingMark, tooltip } from '$shell/widgets';
  import { eventsOf } from '../history';
  import type { Intent } from '../play/intent.svelte';
  import { drawMove } from '../play/moves';
  import { cardName } from '../text/names';
  import type { Card } from '../types';
  import CardFace from './CardFace.svelte';

  let { intent }: { intent: Intent } = $props();
  const { view, legal, highlighted, ratings, events } = $derived(intent.table);
  const SLOTS = 3;
  const refilled = $derived(eventsOf(events).find((event) => event.type === 'refill')?.slot);
</script>

{#snippet pile(card: Card | null, slot?: number)}
  {const move = $derived(card ? drawMove(card) : 'draw deck')}
  {const name = $derived(card ? cardName(card) : t('arkadia.supply.deck', { count: view.deck }))}
  <button
    class={{
      legal: legal.has(move),
      highlighted: highlighted.has(move),
      deck: !card,
      empty: !card && !view.deck,
    }}
    aria-label={ratedLabel(name, ratings?.get(move))}
    aria-disabled={!legal.has(move)}
    data-move={move}
    data-slot={slot ?? 'deck'}
    data-glide={!card ? 'deck' : slot === refilled ? `refill-${view.deck}` : undefined}
    data-glide-from="deck"
    {@attach tooltip(name)}
    onclick={() => intent.try(move)}
  >
    <CardFace {card} layout={view.layout} />
    {#if !card}<b>{view.deck}</b>{/if}
    <RatingMark pinned rating={ratings?.get(move)} />
  </button>
{/snippet}

<div class="supply" data-supply>
  {@render pile(null)}
  {#each view.display as card, slot (slot)}{@render pile(card, slot)}{/each}
  {#each { length: Math.max(0, SLOTS - view.display.length) }, slot (slot)}<span class="vacant"
    ></span>{/each}
</div>

<style>
  .supply {
    display: grid;
    grid-template-columns: repeat(var(--supply-columns, 4), var(--card));
    flex: 1;
    place-content: center;
    gap: var(--gap);
  }
  button {
    position: relative;
    border-radius: calc(var(--card) / 11);
  }
  .deck:not(.legal, .empty) {
    box-shadow:
      2px 2px 0 #d9cba8,
      3px 3px 0 #8a7553;
  }
  .empty > :global(span) {
    opacity: 0.25;
  }
  .vacant {
    border: 2px dashed var(--line);
    border-radius: calc(var(--card) / 11);
    min-height: calc(var(--card) * 1.28);
  }
  b {
    position: absolute;
    bottom: 6px;
    left: 50%;
    padding: 0 var(--space-2);
    border-radius: 99px;
    background: var(--surface);
    font-size: var(--text-sm);
    translate: -50%;
  }
</style>
