<!-- A building card, or its back, as wide as `--card`. -->
<script lang="ts">
  import { capitalised } from '$shell/i18n';
  import Icon from '../art/Icon.svelte';
  import { FAMILIES } from '../art/palette';
  import Shape from '../art/Shape.svelte';
  import { bounds, shapeCells } from '../geometry';
  import { buildingName } from '../text/names';
  import type { Card, Layout } from '../types';

  let { card, layout }: { card: Card | null; layout: Layout } = $props();
</script>

{#if card}
  {const family = $derived(FAMILIES[card.colour])}
  {const cells = $derived(shapeCells(layout.buildings[card.building].shape))}
  {const size = $derived(bounds(cells))}
  {const side = $derived(Math.max(4, size.width, size.height))}
  <span class="face" style:--edge={family.dark}>
    <span class="picture"><Shape {card} shape={layout.buildings[card.building].shape} /></span>
    <svg class="squares" viewBox="{size.width - side} 0 {side} {side}" aria-hidden="true">
      {#each cells as { x, y } (`${x} ${y}`)}<rect
          {x}
          {y}
          width=".86"
          height=".86"
          rx=".12"
          fill={family.dark}
        />{/each}
    </svg>
    <span class="seal"><Icon of="seal" colour={card.colour} /></span>
    <span class="name"><span>{capitalised(buildingName(card.building))}</span></span>
  </span>
{:else}
  <span class="face back">
    <svg viewBox="-20 -28 40 56" aria-hidden="true">
      <path d="M0-25 17 0 0 25-17 0Z" fill="none" stroke="#f0c06066" />
      <path d="M-10 9V-9h4v3h2v-6h2.5v2h3v-2H4v6h2v-3h4V9H3V4a3 3 0 0 0-6 0v5Z" fill="#f0c060" />
    </svg>
  </span>
{/if}

<style>
  .face {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: var(--card);
    height: calc(var(--card) * 1.28);
    overflow: hidden;
    border: calc(var(--card) / 30) solid #fff8e6;
    border-radius: calc(var(--card) / 11);
    background: linear-gradient(#bfe0ee, #eef3d9 26%, #c9dc98 27%, #a9c672);
    box-shadow:
      0 0 0 1px #4a352066,
      0 2px 4px #0005;
  }
  .picture {
    padding-top: calc(var(--card) * 0.26);
  }
  .squares {
    position: absolute;
    top: 5%;
    right: 4%;
    width: 42%;
  }
  .seal {
    --icon: calc(var(--card) * 0.34);
    position: absolute;
    top: 1px;
    left: 1px;
    display: flex;
  }
  .name {
    padding: calc(var(--card) / 32) 0;
    background: var(--edge);
    color: #fff;
    letter-spacing: -0.03em;
    font: 600 clamp(11px, var(--card) / 7.4, 14px) / 1.1 var(--font);
    text-align: center;
  }
  .name span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .back {
    grid-template-rows: minmax(0, 1fr);
    background: radial-gradient(#3d7298, #21445e);
  }
  .back svg {
    width: 100%;
    height: 100%;
  }
</style>
