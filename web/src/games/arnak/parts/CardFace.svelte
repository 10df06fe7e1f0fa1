<!-- A card, 7 by 9.6 of the font size. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import Picture from '../art/Picture.svelte';
  import { pieces } from '../effects';
  import { cardFace, cardName } from '../text/names';
  import { signLines, signs } from '../text/signs';
  import type { Catalogue } from '../types';
  import { spanOf } from './heaps';
  import Points from './Points.svelte';
  import Signs from './Signs.svelte';

  let { catalogue, card }: { catalogue: Catalogue; card: string } = $props();

  const { kind, cost, points, travel, effect, free, once, on_exile } = $derived(
    catalogue.cards[card],
  );
  /** A longer effect than this many icons takes two lines, if it can. */
  const LINE = 4.7;
  const lines = $derived.by(() => {
    if (on_exile) return [['once', ':', ...signs(on_exile)]];
    if (!effect) return [];
    return spanOf(signs(effect)) > LINE ? signLines(effect) : [signs(effect)];
  });
  const name = $derived(cardName(card));
  /** A name wraps, so it shrinks only for its longest word. A Chinese character is two letters wide. */
  const letters = $derived(
    Math.max(...name.split(/[ -]/).map((word) => word.replace(/\p{sc=Han}/gu, 'xx').length)),
  );
</script>

<span class={['card', effect ? kind : 'fear', { wordy: lines.length > 2 }]} aria-hidden="true">
  <span class="picture"><Picture of={cardFace(card)} /></span>
  <span class="travel">
    {#each travel as icon, index (index)}<Glyph name={icon} />{/each}
  </span>
  <span class="timing">
    {#if free}<Glyph name="free" />{/if}
    {#if once}<Glyph name="exile" />{/if}
    {#if kind === 'artifact'}<Signs of={pieces(catalogue.artifact_cost)} />{/if}
  </span>
  <span class="name"><span style:--letters={letters}>{name}</span></span>
  <span class={['effect', { split: lines.length > 1 }]}>
    {#each lines as line, index (index)}<Signs of={line} fit />{:else}<i>
        {t('arnak.travel-only')}
      </i>{/each}
  </span>
  {#if cost}
    <span class="cost">{cost}<Glyph name={kind === 'item' ? 'coins' : 'compasses'} /></span>
  {/if}
  {#if points}<span class="worth"><Points n={points} /></span>{/if}
</span>

<style>
  .card {
    --frame: #6f7a4a;
    --edge: #333a1c;
    --paper: #f6edd3;
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) minmax(1.3em, auto) 3.4em / 100%;
    width: 7em;
    height: 9.6em;
    padding: 0.22em;
    border: 1px solid var(--edge);
    border-radius: 0.5em;
    background: linear-gradient(150deg, #fff5, transparent 30%, #0003), var(--frame);
    box-shadow:
      0 0.1em 0 var(--edge),
      0 0.25em 0.45em #0006;
    color: #2b2113;
    text-align: center;
  }
  .item {
    --frame: #a5672c;
    --edge: #4d2a0b;
  }
  .artifact {
    --frame: #2f62a6;
    --edge: #10264a;
    --paper: #e2edf7;
  }
  .fear {
    --frame: #512a63;
    --edge: #200c2a;
    --paper: #b9a3c6;
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-radius: 0.32em 0.32em 0 0;
  }
  .travel,
  .timing {
    --glyph: 1.65em;
    position: absolute;
    top: 0.15em;
    left: 0.2em;
    display: grid;
  }
  .timing {
    --glyph: 1.3em;
    inset: 0.35em 0.3em auto auto;
  }
  .name {
    display: grid;
    place-content: center;
    background: var(--edge);
    color: #fff6e2;
  }
  .name span {
    padding-block: 1px;
    font: 600
      min(
        max(0.86em, 11px),
        max(12em / var(--letters), var(--least-name, 10.5px)),
        13em / var(--letters)
      ) /
      0.98 var(--font-display);
    letter-spacing: -0.02em;
  }
  .effect {
    --largest: 1.95em;
    --room: 6.2em;
    display: grid;
    place-content: center;
    min-height: 0;
    padding-bottom: 0.8em;
    border-radius: 0 0 0.32em 0.32em;
    background: var(--paper);
  }
  .split {
    --largest: 1.28em;
    padding-bottom: 0.7em;
  }
  .wordy {
    grid-template-rows: minmax(0, 1fr) minmax(1.3em, auto) 5em;
  }
  .wordy .effect {
    --largest: 1.6em;
    --room: 6.4em;
    padding-bottom: 0;
  }
  i {
    font: 600 0.8em var(--font);
  }
  .cost {
    --glyph: 1.1em;
    position: absolute;
    bottom: 0;
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.1em;
    padding: 0.08em 0.35em;
    border-radius: 0 0.6em 0 0.4em;
    background: var(--edge);
    color: #fff;
    font: 700 0.98em/1.1 var(--font);
  }
  .worth {
    position: absolute;
    right: -0.05em;
    bottom: -0.05em;
    display: flex;
    font-size: 0.88em;
  }
</style>
