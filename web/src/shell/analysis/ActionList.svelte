<!-- Every action that is open, best first. -->
<script lang="ts">
  import { actionText } from '../advice/plans';
  import RatingMark from '../advice/RatingMark.svelte';
  import { isTied, ratingOf } from '../advice/ratings';
  import { chanceText, sentence } from '../advice/why';
  import type { RankedAction } from '../api/types';
  import { oneDecimal } from '../format';
  import { t } from '../i18n';
  import type { ScratchBoard } from '../scratch/board.svelte';
  import Rich from '../widgets/Rich.svelte';

  interface Props {
    board: ScratchBoard;
    actions: RankedAction[];
    /** The action whose reasons are being worked out. */
    explaining: string | null;
    onpick: (action: RankedAction) => void;
  }

  let { board, actions, explaining, onpick }: Props = $props();
  const { game, context, view } = $derived(board);
  const tied = $derived(isTied(actions));
</script>

<ol class="bare-list">
  {#each actions as each (each.action)}
    <li>
      <button data-ranked-action={each.action} onclick={() => onpick(each)}>
        <span class="mark"><RatingMark rating={ratingOf(game.name, each, tied)} /></span>
        <span><Rich text={sentence(actionText(game.module, each, view, context))} /></span>
        <span class="muted">
          {#if explaining === each.action}
            {t('hint.thinking')}
          {:else}
            {oneDecimal(each.expected_score)} · {chanceText(each.win_chance)}
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ol>
<p class="muted">{t('analysis.key')} {t('analysis.rough')}</p>

<style>
  button {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    min-height: var(--target);
    padding: 2px var(--space-1) 2px 0;
    border-radius: var(--radius-sm);
    line-height: 1.25;
    outline-offset: -3px;
    text-align: start;
  }
  button:hover {
    background: var(--surface);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .mark {
    text-align: center;
  }
  .muted {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
