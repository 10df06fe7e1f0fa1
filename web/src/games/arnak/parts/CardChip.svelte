<!-- A card's name in a line of text, which shows the card when pointed at. -->
<script lang="ts">
  import { tooltip } from '$shell/widgets';
  import { aboutCard } from '../text/about';
  import { cardName } from '../text/names';
  import type { Catalogue } from '../types';
  import Detail from './Detail.svelte';

  let { catalogue, card }: { catalogue: Catalogue; card: string } = $props();
</script>

{#snippet tip()}<Detail about={aboutCard(catalogue, card)} {catalogue} />{/snippet}

<span {@attach tooltip(tip)}>{cardName(card)}</span>

<style>
  span {
    font-weight: 600;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
    cursor: help;
  }
</style>
