<!-- Cards laid out under a heading, to be looked at. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import { aboutCard, spoken } from '../text/about';
  import type { Catalogue } from '../types';
  import CardFace from './CardFace.svelte';
  import Detail from './Detail.svelte';

  interface Props {
    catalogue: Catalogue;
    title: string;
    cards: string[];
    /** A line under each card. */
    caption?: (card: string) => string;
  }

  let { catalogue, title, cards, caption }: Props = $props();
</script>

<h3>{title}</h3>
<div class="cards">
  {#each cards as card, index (index)}
    {const about = $derived(aboutCard(catalogue, card))}
    {#snippet tip()}<Detail {about} {catalogue} />{/snippet}
    <button data-card={card} {@attach tooltip(tip)}>
      <span class="visually-hidden">{spoken(about)}</span><CardFace {catalogue} {card} />
      {#if caption}<b>{caption(card)}</b>{/if}
    </button>
  {:else}
    <p class="muted">{t('arnak.piles.none')}</p>
  {/each}
</div>

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: var(--space-2) var(--space-4);
    font-size: 14px;
  }
  button {
    position: relative;
    cursor: help;
  }
  b {
    display: block;
    padding-top: 2px;
    text-align: center;
  }
</style>
