<!-- What the game is waiting for, and the buttons that go with it. -->
<script lang="ts">
  import { rich, t } from '$shell/i18n';
  import { PromptBar, RatingMark, tooltip } from '$shell/widgets';
  import type { Component } from 'svelte';
  import Check from '~icons/lucide/check';
  import Flip from '~icons/lucide/flip-horizontal-2';
  import Turn from '~icons/lucide/rotate-cw';
  import Icon from '../art/Icon.svelte';
  import type { Intent } from '../play/intent.svelte';
  import { cardText, pieceText } from '../text/names';

  let { intent }: { intent: Intent } = $props();

  const { view, legal, previews, highlighted, seat } = $derived(intent.table);
  const { tool, attempt } = $derived(intent);
  const touch = $derived(intent.device === 'touch');
  const selling = $derived(legal.has('banner') ? 'banner' : 'sell');
  const trying = $derived(touch && Boolean(attempt?.preview));

  // It goes by the moves that are open, as the tutorial holds some back.
  const text = $derived.by(() => {
    if (trying) return rich('arkadia.prompt.confirm');
    if (tool?.kind === 'card') {
      return rich(touch ? 'arkadia.prompt.tap-place' : 'arkadia.prompt.place', {
        card: cardText(tool.card),
      });
    }
    if (tool?.kind === 'piece')
      return rich('arkadia.prompt.castle-square', { piece: pieceText(tool.colour) });
    switch (view.step) {
      case 'action':
        if (legal.has('skip')) return rich('arkadia.prompt.skip');
        if (tool) return rich('arkadia.prompt.first-worker');
        if (!intent.offers('card')) return rich('arkadia.prompt.only-workers');
        return rich(
          intent.offers('worker') || intent.offers('neutral')
            ? 'arkadia.prompt.action'
            : 'arkadia.prompt.only-cards',
        );
      case 'workers':
        if (!tool) return rich('arkadia.prompt.no-more-workers');
        return rich(
          legal.has('done') ? 'arkadia.prompt.more-workers' : 'arkadia.prompt.next-worker',
        );
      case 'draw':
        return rich(legal.has('draw deck') ? 'arkadia.prompt.draw' : 'arkadia.prompt.take');
      case 'castle':
        return rich('arkadia.prompt.castle', { count: view.pieces_due });
      case 'reserve':
        return rich('arkadia.prompt.reserve', { count: view.reserves_due });
      default:
        if (!legal.has('end-turn')) return rich(`arkadia.prompt.only-${selling}`);
        if (previews['end-turn']?.ends_game) return rich('arkadia.prompt.end-game');
        return rich(`arkadia.prompt.${intent.canSell ? selling : 'end'}`);
    }
  });
</script>

{#snippet handling(action: 'turn' | 'flip', Picture: Component, key: string)}
  <button
    class="btn handling"
    aria-keyshortcuts={key}
    data-action={action}
    data-repeatable
    {@attach tooltip(t(`arkadia.button.${action}-help`))}
    onclick={() => intent[action]()}
  >
    <Picture /><span class="wide">{t(`arkadia.button.${action}`)} <kbd>{key}</kbd></span>
  </button>
{/snippet}

<PromptBar {text}>
  {#if tool?.kind === 'card'}
    {@render handling('turn', Turn, 'R')}
    {@render handling('flip', Flip, 'F')}
  {/if}
  {#if tool?.kind === 'card' || tool?.kind === 'piece'}
    <!-- It is there before it can be used, so that Rotate and Flip keep their places. -->
    <button
      class={['btn icon confirm', { primary: attempt?.preview }]}
      aria-disabled={!attempt?.preview}
      aria-label={t('arkadia.button.confirm')}
      data-action="place"
      onclick={() => intent.inTurn(() => intent.confirm())}
    >
      <Check />
    </button>
  {/if}
  {#each ['done', 'skip'].filter((move) => legal.has(move)) as move (move)}
    <button
      class={['btn primary', { highlighted: [...highlighted][0] === move }]}
      data-move={move}
      onclick={() => intent.try(move)}
    >
      {t(`arkadia.button.${move}`)}<RatingMark rating={intent.table.ratings?.get(move)} />
    </button>
  {/each}
  {#if intent.canSell}
    <button
      class={['btn', { primary: !legal.has('end-turn') }]}
      data-action="banner"
      onclick={() => (intent.selling = true)}
    >
      <Icon of="banner" {seat} />{t(`arkadia.button.${selling}`)}
    </button>
  {/if}
</PromptBar>

<style>
  kbd {
    padding: 0 4px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    font: inherit;
    font-size: var(--text-xs);
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
  @media not (any-pointer: coarse) {
    .confirm {
      display: none;
    }
  }
  @container table (max-width: 900px) or (max-height: 520px) {
    .wide {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
    .handling {
      position: relative;
      padding: 0;
      font-size: var(--text-md);
    }
  }
</style>
