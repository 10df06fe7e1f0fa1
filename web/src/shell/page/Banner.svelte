<!-- A game's cover picture with a heading over it. -->
<script lang="ts">
  import { gameBox } from '../games';

  interface Props {
    game: string;
    title: string;
    subtitle?: string;
    heading?: 'h1' | 'h2';
    tall?: boolean;
  }

  let { game, title, subtitle, heading = 'h1', tall = false }: Props = $props();
  const Cover = $derived(gameBox(game)?.Cover);
</script>

<div class={['banner', { tall }]}>
  <div class="art" aria-hidden="true"><Cover /></div>
  <div class="words">
    <svelte:element this={heading} class="title">{title}</svelte:element>
    {#if subtitle}<p>{subtitle}</p>{/if}
  </div>
</div>

<style>
  .banner {
    position: relative;
    display: grid;
    align-items: end;
    min-height: clamp(130px, 24vw, 230px);
    overflow: hidden;
    border-radius: var(--radius-lg);
    background: #1d3330;
    color: #fff;
    box-shadow: var(--shadow-1);
  }
  .tall {
    min-height: clamp(190px, 24vw, 270px);
    border-radius: 0;
    box-shadow: none;
  }
  /* On a small laptop the picture would push the page's own content out of sight. */
  @media (max-height: 720px) {
    .banner {
      min-height: 130px;
    }
    .tall {
      min-height: 190px;
    }
  }
  .art {
    position: absolute;
    inset: 0;
  }
  .words {
    position: relative;
    padding: var(--space-6) var(--space-4) var(--space-3);
    background: linear-gradient(transparent, rgb(8 16 14 / 0.6) 50%, rgb(8 16 14 / 0.85));
    text-shadow: 0 1px 4px rgb(0 0 0 / 0.7);
  }
  .title {
    font-size: clamp(1.5rem, 4vw, 2rem);
    overflow-wrap: anywhere;
  }
  p {
    font-size: var(--text-sm);
  }
</style>
