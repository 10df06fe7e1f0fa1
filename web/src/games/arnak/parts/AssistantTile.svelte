<!-- An assistant's tile, which fills its parent. -->
<script lang="ts">
  import Asleep from '~icons/lucide/moon';
  import Glyph from '../art/Glyph.svelte';
  import Portrait from '../art/Portrait.svelte';
  import { assistantEffect, signs } from '../text/signs';
  import type { Catalogue } from '../types';
  import Signs from './Signs.svelte';

  interface Props {
    catalogue: Catalogue;
    name: string;
    gold?: boolean;
    ready?: boolean;
    glide?: string;
  }
  let { catalogue, name, gold = false, ready = true, glide }: Props = $props();

  const shown = $derived(
    signs(assistantEffect(catalogue.assistants[name][gold ? 'gold' : 'silver'])),
  );
</script>

<span class={['assistant', { gold, tired: !ready }]} data-glide={glide}>
  <span class="face"><Portrait of={name} /></span>
  <span class="effect"><Signs of={shown} fit /></span>
  {#if gold}<span class="rank"><Glyph name="gold" /></span>{/if}
  {#if !ready}<span class="asleep"><Asleep /></span>{/if}
</span>

<style>
  .assistant {
    position: relative;
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) 36% / 100%;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1px solid #39434f;
    border-radius: 0.5em;
    background: linear-gradient(140deg, #f6f8fa, #a3aebb 60%, #d5dbe2);
    box-shadow:
      0 0.14em 0 #39434f,
      0 0.25em 0.3em #0006;
    color: #2b2113;
  }
  .gold {
    background: linear-gradient(140deg, #fff3b0, #e0a01c 60%, #f7d262);
  }
  .effect {
    --largest: 33cqh;
    --room: 96cqw;
    display: grid;
    place-content: center;
    background: #fbf3dc;
  }
  .rank,
  .asleep {
    --glyph: 22cqw;
    position: absolute;
    top: 2px;
    left: 2px;
    display: flex;
  }
  .tired {
    background: #4a515a;
  }
  .tired > :is(.face, .effect) {
    opacity: 0.5;
  }
  .asleep {
    inset: 2px 2px auto auto;
    padding: 1px;
    border-radius: 50%;
    background: #1c232b;
    color: #fff;
    font-size: 22cqw;
  }
</style>
