<!-- Whether the Baroness still holds Special Delivery, which everyone can tell. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Picture from '../art/Picture.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutCard } from '../text/about';
  import { signs } from '../text/signs';
  import { DELIVERY, holdsDelivery } from './boards';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const ready = $derived(holdsDelivery(table.view.players[seat]));
  const state = $derived(t('arnak.piece.delivery', { ready }));
  const card = $derived(aboutCard(table.catalogue, DELIVERY));
</script>

<div>
  <Thing id="{prefix}delivery" about={{ ...card, lines: [...card.lines, state] }}>
    <span class={['plaque', { out: !ready }]}>
      <span class="parcel"><Picture of={DELIVERY} /></span>
      <Signs of={signs(table.catalogue.cards[DELIVERY].effect!)} />
      <small>{state}</small>
    </span>
  </Thing>
</div>

<style>
  div {
    place-self: center;
    width: 11.6em;
    height: 5em;
  }
  div .plaque {
    grid-template: auto auto / 4em 6.4em;
    gap: 0.1em 0.3em;
  }
  .parcel {
    position: relative;
    grid-row: span 2;
    width: 4em;
    height: 4em;
    overflow: hidden;
    border-radius: 0.4em;
  }
  .parcel + :global(*) {
    align-self: end;
  }
  .out .parcel {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
