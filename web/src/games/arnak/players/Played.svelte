<!-- A play area, as small overlapping pictures. -->
<script lang="ts">
  import { list, plain, t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import Picture from '../art/Picture.svelte';
  import Detail from '../parts/Detail.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { aboutCard } from '../text/about';
  import { cardFace, cardName } from '../text/names';
  import { keyed } from './cardKeys';

  let { seat }: { seat: number } = $props();

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const cards = $derived(table.view.players[seat].play_area);
</script>

<span
  class="played"
  role="img"
  aria-label={t('arnak.player.played', {
    n: cards.length,
    cards: plain(list(cards.map(cardName))),
  })}
  data-held="played"
>
  {#each keyed(cards, [], seat) as { card, key } (key)}
    {#snippet tip()}<Detail about={aboutCard(catalogue, card)} {catalogue} />{/snippet}
    <span class="slot">
      <span
        class="mini {catalogue.cards[card].kind}"
        data-glide={key}
        data-glide-from="hand {seat}"
        {@attach tooltip(tip)}
      >
        <Picture of={cardFace(card)} />
      </span>
    </span>
  {/each}
</span>

<style>
  .played {
    display: flex;
    flex: 1;
    flex-wrap: var(--played-wrap, nowrap);
    align-content: start;
    min-width: 0;
    padding-right: 0.9em;
  }
  .slot {
    flex: 0 1 var(--played-step, 1.9em);
    min-width: 0;
    height: var(--played-row, auto);
  }
  .mini {
    position: relative;
    z-index: 6;
    display: block;
    width: 1.8em;
    height: 2.2em;
    border: 0.14em solid #6f7a4a;
    border-radius: 0.25em;
    box-shadow: 0 1px 3px #0008;
  }
  .item {
    border-color: #a5672c;
  }
  .artifact {
    border-color: #2f62a6;
  }
</style>
