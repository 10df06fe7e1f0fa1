<!-- The Explorer's snacks: what each costs, and where a used one went. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import { pieces } from '../effects';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about } from '../text/about';
  import { aboutSnack } from '../text/leaders';
  import { placeName } from '../text/names';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const printed = $derived(table.catalogue.boards!.explorer.printed.snacks!);
</script>

<div>
  {#each table.view.players[seat].pieces!.snacks! as { used, site }, index (index)}
    {const { cost, from_round: round } = $derived(printed[index])}
    {const { title, lines } = $derived(aboutSnack(table.catalogue, index + 1))}
    {const early = $derived(table.view.round < round)}
    {const gone = $derived(site ? placeName(site) : used && t('arnak.piece.used'))}
    <Thing
      id="{prefix}snack:{index + 1}"
      about={about(title, ...lines, gone)}
      attempt={prefix || !(used || early) ? undefined : `snack ${index + 1}`}
    >
      <span class={['plaque', { out: used || early }]}>
        <span class="snack"><Glyph name="snack" /></span>
        <span class="price">
          {#if gone}<small>{gone}</small>
          {:else if early}<small>{t('arnak.piece.from-round', { round })}</small>
          {:else if pieces(cost).length}<Signs of={['−', ...pieces(cost)]} />
          {:else}<small>{t('arnak.piece.no-cost')}</small>{/if}
        </span>
      </span>
    </Thing>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: 5.6em / repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: 0.5em;
    padding-inline: 0.2em;
  }
  .snack {
    --glyph: 2.6em;
    display: flex;
  }
  .out .snack {
    filter: grayscale(1);
    opacity: 0.35;
  }
  .price {
    display: grid;
    place-content: center;
    height: 1.8em;
  }
</style>
