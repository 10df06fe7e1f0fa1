<!-- A player's cards: the deck as far as its order is known, the play area, and all that they own. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { Dialog } from '$shell/widgets';
  import CardList from '../parts/CardList.svelte';
  import { getTabletop } from '../play/tabletop.svelte';

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const table = getTabletop();
  const { view, catalogue } = $derived(table);
  const board = $derived(view.players[seat]);
  const layers = $derived(view.private[seat]?.deck_layers ?? []);
  const lists = $derived(
    board
      ? [
          ...layers.map((cards, index) => ({
            title: t('arnak.holdings.layer', { index, n: cards.length }),
            cards,
          })),
          { title: t('arnak.area.played'), cards: board.play_area },
          { title: t('arnak.holdings.owned'), cards: board.owned },
        ]
      : [{ title: t('arnak.holdings.owned'), cards: view.rival!.cards }],
  );
</script>

<Dialog
  title={t('arnak.holdings.title', { who: table.players[seat].name })}
  width="46rem"
  {onclose}
>
  {#each lists as { title, cards }, index (index)}<CardList {catalogue} {title} {cards} />{/each}
</Dialog>
