<!-- A thing in words, beside its picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { About } from '../text/about';
  import type { Catalogue } from '../types';
  import CardFace from './CardFace.svelte';

  interface Props {
    about: About;
    catalogue: Catalogue;
    /** The picture of a thing that is not a card. */
    children?: Snippet;
  }
  let { about, catalogue, children }: Props = $props();
</script>

<div class="detail">
  {#if about.card}
    <div class="picture"><CardFace {catalogue} card={about.card} /></div>
  {:else if children}
    <div class="picture" aria-hidden="true">{@render children()}</div>
  {/if}
  <div class="words">
    <strong>{about.title}</strong>
    {#each about.lines as line, index (index)}
      <p class={{ aside: about.card && index > 0 }}>{line}</p>
    {/each}
  </div>
</div>

<style>
  .detail {
    display: flex;
    gap: var(--space-3);
    text-align: start;
  }
  .picture {
    flex: none;
    font-size: var(--detail-size, 18px);
  }
  .words {
    display: grid;
    align-content: start;
    gap: 3px;
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  strong {
    font: 700 1.05rem/1.25 var(--font-display);
  }
  .aside {
    font-size: var(--text-xs);
    opacity: 0.85;
  }
</style>
