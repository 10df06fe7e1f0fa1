<script lang="ts">
  import { t } from '$shell/i18n';
  import CardBack from '../parts/CardBack.svelte';
  import CardFace from '../parts/CardFace.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutCard } from '../text/about';
  import { keyed } from './cardKeys';

  const table = getTabletop();
  const { catalogue, secrets, board, front: seat } = $derived(table);
</script>

<section aria-label={t('arnak.area.hand')} data-key="1" style:--cards={board.hand_count}>
  {#if secrets}
    {#each keyed(secrets.hand, board.play_area, seat) as { card, key }, index (key)}
      <div class="slot">
        <div class="card" data-glide={key} data-glide-from="deck {seat}">
          <Thing
            id="hand:{card}"
            copy={index - secrets.hand.indexOf(card)}
            about={aboutCard(catalogue, card)}
            attempt="{table.paying ? 'spend' : 'play'} {card}"
          >
            <CardFace {catalogue} {card} />
          </Thing>
        </div>
      </div>
    {/each}
  {:else}
    {#each { length: board.hand_count }, index (index)}
      <div class="slot"><div class="card"><CardBack /></div></div>
    {/each}
  {/if}
  {#if !board.hand_count}<p class="muted">{t('arnak.player.empty-hand')}</p>{/if}
</section>

<style>
  section {
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: safe center;
    height: 100%;
    padding-inline: 5px;
  }
  /* Cards shrink a little before they overlap. */
  .slot {
    flex: 0 1 7.7em;
    min-width: 0;
    font-size: clamp(0.78em, 100cqw / var(--cards) / 7.15, 1em);
  }
  .slot:last-of-type {
    flex: 0 0 7em;
  }
  .slot:has(:global(.highlighted)) {
    z-index: 1;
  }
  .slot:is(:hover, :focus-within) {
    z-index: 2;
  }
  .card {
    width: 7em;
    height: 9.6em;
  }
  @container table (max-width: 700px) or (max-height: 520px) {
    /* It reaches over its neighbours, so that scrolling does not clip a card's ring. */
    section {
      --mark-top: -2px;
      height: calc(100% + 10px);
      margin-block: -5px;
      padding-inline: 7px;
      overflow: auto hidden;
    }
    .slot {
      min-width: 48px;
      font-size: 1em;
    }
  }
</style>
