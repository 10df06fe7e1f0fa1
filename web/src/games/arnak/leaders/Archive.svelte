<!-- The artifacts that only the Professor can buy. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import CardFace from '../parts/CardFace.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutCard } from '../text/about';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const { archive, restocked } = $derived(table.view.players[seat].pieces!);
  const size = $derived(catalogue.boards!.professor.printed.archive_size!);
  const places = $derived(Array.from({ length: size }, (_, index) => archive!.at(index)));
</script>

<div class="shelf">
  {#each places as card, index (card ?? index)}
    {#if card}
      {const words = $derived(aboutCard(catalogue, card))}
      <div data-glide={prefix ? undefined : `card ${card}`}>
        <Thing
          id="{prefix}archive:{card}"
          about={{ ...words, lines: [...words.lines, t('arnak.about.in-archive', { restocked })] }}
          attempt={prefix ? undefined : `buy ${card}`}
        >
          <CardFace {catalogue} {card} />
        </Thing>
      </div>
    {:else}
      <div class="gap"></div>
    {/if}
  {/each}
</div>

<style>
  .shelf {
    --least-name: 9px;
    display: flex;
    align-items: center;
    justify-content: space-around;
    margin-inline: -0.4em;
    font-size: 0.61em;
  }
  .gap {
    width: 7em;
    height: 9.6em;
    border: 1px dashed #fff6e2;
    border-radius: 0.5em;
    background: #0003;
  }
</style>
