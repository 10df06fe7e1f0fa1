<script lang="ts">
  import { rich, t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import type { Catalogue } from '../types';
  import Figure from './Figure.svelte';
  import { numbers } from './numbers';

  let { catalogue }: { catalogue: Catalogue } = $props();
  const amounts = $derived(numbers(catalogue));

  const SECTIONS = {
    goal: ['story', 'win'],
    start: ['pieces', 'screen'],
    turn: ['choice', 'build', 'workers', 'skip'],
    payout: ['complete', 'shares', 'figure'],
    castle: ['piece', 'floors', 'price'],
    banners: ['use', 'example'],
    end: ['last-round', 'stall', 'score'],
    options: ['open-screens', 'last-round', 'heap', 'layout'],
    controls: ['mouse', 'touch', 'keyboard'],
    notes: ['reconstructed', 'rulings'],
  };
</script>

{#each Object.entries(SECTIONS) as [section, paragraphs] (section)}
  <h2>{t(`arkadia.rules.${section}.title`)}</h2>
  {#each paragraphs as paragraph (paragraph)}
    {#if paragraph === 'figure'}<Figure />{/if}
    <p><Rich text={rich(`arkadia.rules.${section}.${paragraph}`, amounts)} /></p>
  {/each}
{/each}
