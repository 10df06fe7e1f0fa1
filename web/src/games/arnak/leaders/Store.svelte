<!-- Under a leader's portrait: the suitcase, the ritual pile, or how far the eagle has flown. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about } from '../text/about';
  import { aboutRitualPile, aboutSuitcase, blueLines } from '../text/leaders';
  import { signs } from '../text/signs';
  import { ritualPile } from './boards';

  let { seat }: { seat: number } = $props();

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const { pieces, board } = $derived(table.view.players[seat]);
</script>

{#if pieces!.suitcase}
  <Thing id="suitcase:{seat}" about={aboutSuitcase(pieces!.suitcase)}>
    <span class="suitcase">
      <Glyph name="compasses" />{pieces!.suitcase.compasses}<Glyph name="tablets" />{pieces!
        .suitcase.tablets}
    </span>
  </Thing>
{:else if pieces!.ritual_cards !== undefined}
  <Thing id="ritual-pile:{seat}" about={aboutRitualPile(ritualPile(pieces!))}>
    <span class="pile"><Glyph name="fear" />{ritualPile(pieces!)}</span>
  </Thing>
{:else}
  <Thing
    id="blue:{seat}"
    about={about(t('arnak.about.a-slot', { blue: true }), ...blueLines(catalogue, board!))}
  >
    <span class="blue">
      <Glyph name="idol" />
      <Signs of={signs(catalogue.boards![board!].blue_effects[0].effect)} fit />
    </span>
  </Thing>
{/if}

<style>
  span {
    --glyph: 1.2em;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    border-radius: 0.4em;
    font-weight: 700;
  }
  .suitcase {
    margin-top: 0.45em;
    border: 1px solid #f0d58a;
    background: linear-gradient(#96551f, #6b3a14);
  }
  .suitcase::before {
    position: absolute;
    bottom: 100%;
    width: 1.7em;
    height: 0.45em;
    border: 0.15em solid #f0d58a;
    border-bottom: 0;
    border-radius: 0.3em 0.3em 0 0;
    content: '';
  }
  .pile {
    border: 1px solid #6ff0dc;
    background: radial-gradient(#2a7f80, #170e33);
    font-size: 1.4em;
  }
  .blue {
    --largest: 1.3em;
    --room: 3.3em;
    background: linear-gradient(#9fdcff, #2f8fe0);
    box-shadow: inset 0 0 0 1px #0b3566;
  }
</style>
