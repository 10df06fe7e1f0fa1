<!-- How the seat to move stands, and how far the search has looked. -->
<script lang="ts">
  import Deeper from '~icons/lucide/telescope';
  import { amountText, chanceText } from '../advice/why';
  import { problemText } from '../api/problems';
  import { t } from '../i18n';
  import type { ScratchBoard } from '../scratch/board.svelte';
  import { winnersText } from '../table/results/outcome';
  import PlayerName from '../widgets/PlayerName.svelte';
  import Rich from '../widgets/Rich.svelte';
  import type { Evaluation } from './evaluation.svelte';

  let { board, evaluation }: { board: ScratchBoard; evaluation: Evaluation } = $props();
  const { players } = $derived(board.context);
  const { ranking, thinking, fault, on } = $derived(evaluation);
  const best = $derived(ranking?.plans[0]);

  // The bar keeps its place until the next ranking, and between two players, its sides.
  let bar = $state.raw({ seat: 0, chance: 0.5 });
  $effect(() => {
    if (!ranking) return;
    const chance = best!.win_chance!;
    const turned = players.length === 2 && ranking.seat === 1;
    bar = turned ? { seat: 0, chance: 1 - chance } : { seat: ranking.seat, chance };
  });
</script>

<div class="outlook" data-outlook>
  <div class="words" aria-live="polite">
    {#if board.result}
      <strong><Rich text={winnersText(board.result.winners, players)} /></strong>
      <span class="muted">{t('table.over')}</span>
    {:else if fault}
      <span class="fault" role="alert">{problemText(fault)}</span>
    {:else}
      <span class="who">
        <PlayerName player={players[board.seat]} />
        {#if best}· <strong>
            {t('advice.to-win', { chance: chanceText(best.win_chance!) })}
          </strong>{/if}
      </span>
      <span class="muted">
        {#if best}
          {t('analysis.expects', {
            deep: ranking!.deep,
            amount: amountText(board.game.name, best.expected_score),
          })}
        {:else}
          {t(on ? 'hint.thinking' : 'analysis.off')}
        {/if}
      </span>
    {/if}
  </div>
  {#if fault}
    <button class="btn" onclick={evaluation.retry}>{t('common.retry')}</button>
  {:else if !on}
    <button class="btn" onclick={() => (evaluation.on = true)}>{t('analysis.turn-on')}</button>
  {:else if !board.result}
    <button
      class="btn"
      data-action="deeper"
      aria-disabled={thinking || ranking?.deep}
      onclick={() => thinking || evaluation.deepen()}
    >
      <Deeper />
      {t(ranking?.deep ? 'analysis.deep' : thinking && best ? 'hint.thinking' : 'analysis.deeper')}
    </button>
  {/if}
  <div
    class={['bar', { thinking, stale: !best }]}
    style:--rest={players.length === 2 ? players[1].colour : undefined}
  >
    <span style:width="{100 * bar.chance}%" style:background={players[bar.seat].colour}></span>
  </div>
</div>

<style>
  .outlook {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-3);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .who {
    display: flex;
    gap: 6px;
    white-space: nowrap;
  }
  .who > :global(span) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .muted {
    font-size: var(--text-xs);
  }
  .btn {
    padding-inline: var(--space-2);
  }
  .bar {
    grid-column: 1 / -1;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--rest, var(--line));
    transition: opacity 0.3s;
  }
  .bar span {
    display: block;
    height: 100%;
    box-shadow: 2px 0 var(--surface);
    transition: width 0.5s;
  }
  .stale {
    opacity: 0.25;
  }
  .thinking {
    animation: search 0.7s ease-in-out infinite alternate;
  }
  @keyframes search {
    to {
      opacity: 0.55;
    }
  }
  @media (max-width: 1099px) and (min-height: 501px) {
    .outlook {
      row-gap: 2px;
      padding-block: 2px 0;
    }
    .bar {
      height: 4px;
    }
  }
</style>
