<!-- Anything on the table: it has a name, tells what it is, and makes the moves that are its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RatingMark, tooltip } from '$shell/widgets';
  import Detail from '../parts/Detail.svelte';
  import { spoken, type About } from '../text/about';
  import { getTabletop } from './tabletop.svelte';
  import { pickOf } from './targets';

  interface Props {
    id: string;
    about: About;
    /** The move that a click means, unless the pending decision gives it another sense. */
    attempt?: string;
    /** Which of several like cards this is; a payment or a plan marks only as many as it uses. */
    copy?: number;
    children: Snippet;
  }
  let { id, about, attempt, copy = 0, children }: Props = $props();

  const table = getTabletop();
  const moves = $derived(table.offers.get(id) ?? []);
  const marked = (marks: typeof table.offers) => (marks.get(id)?.length ?? 0) > copy;
  const step = $derived(marked(table.pointedAt) && table.stepOf(id));

  function press(anchor: HTMLElement): void {
    const [pressed, told] = [id, about];
    table.inTurn(() => {
      const moves = table.offers.get(pressed) ?? [];
      if (anchor.isConnected)
        table.use({ anchor, about, moves, attempt: pickOf(id, table.view.pending) ?? attempt });
      // Of two like cards, the move before may have taken the very one that was pressed.
      else if (moves.length === 1) table.use({ anchor, about: told, moves });
    });
  }
</script>

{#snippet tip()}<Detail {about} catalogue={table.catalogue} />{/snippet}

<button
  class={[
    'thing',
    {
      legal: moves.length > 0,
      idle: !moves.length && table.props.legal.size > 0,
      proposed: marked(table.proposed),
      highlighted: marked(table.pointedAt),
    },
  ]}
  data-thing={id}
  data-moves={moves.length ? `|${moves.join('|')}|` : undefined}
  tabindex={moves.length ? 0 : -1}
  aria-disabled={moves.length === 0}
  {@attach tooltip(tip)}
  onclick={({ currentTarget }) => press(currentTarget)}
>
  <span class="visually-hidden">{spoken(about)}</span>
  <span class="looks" aria-hidden="true">
    {@render children()}
    {#if step}<span class="step">{step}</span>{/if}
  </span>
  <RatingMark pinned rating={table.props.ratings?.get(table.rated.get(id)?.[0] ?? '')} />
</button>

<style>
  .thing {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    width: 100%;
    height: 100%;
    border-radius: var(--corner, 0.5em);
    cursor: help;
    transition: translate 0.15s;
    -webkit-touch-callout: none;
  }
  .looks {
    display: grid;
    grid-template: 100% / 100%;
  }
  .idle .looks {
    opacity: var(--idle-opacity, 1);
  }
  .legal {
    cursor: pointer;
    box-shadow:
      0 0 0 2.5px var(--legal),
      0 0 0 3.5px #4d3005b0;
  }
  .proposed {
    z-index: 2;
    translate: 0 -0.35em;
    box-shadow:
      0 0 0 1px #06281a,
      0 0 0 4px #5ff0b0,
      0 0 0 5px #06281a;
  }
  .proposed::after,
  .step {
    position: absolute;
    z-index: 5;
    top: -4px;
    right: -4px;
    width: 20px;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #a3127f;
    color: #fff;
    font: 700 12px/16px var(--font);
  }
  .proposed::after {
    content: '✓';
    background: #0b6b45;
  }
  @media (hover: hover) {
    .legal:hover {
      translate: 0 -0.15em;
    }
  }
  .thing:focus-visible {
    z-index: 4;
    outline: 3px solid #fff;
    outline-offset: 3px;
    box-shadow: 0 0 0 9px var(--focus);
  }
</style>
