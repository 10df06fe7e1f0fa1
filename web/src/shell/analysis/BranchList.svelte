<!-- The turns that were tried. Where lines part, each goes on in a list of its own. -->
<script lang="ts">
  import Remove from '~icons/lucide/trash-2';
  import { briefText } from '../advice/plans';
  import { chanceText, sentence } from '../advice/why';
  import { t } from '../i18n';
  import type { ScratchBoard } from '../scratch/board.svelte';
  import { startsWith } from '../scratch/spot';
  import PlayerMark from '../widgets/PlayerMark.svelte';
  import Rich from '../widgets/Rich.svelte';
  import type { Branches, Turn } from './branches.svelte';
  import type { Evaluation } from './evaluation.svelte';

  let {
    board,
    branches,
    evaluation,
  }: { board: ScratchBoard; branches: Branches; evaluation: Evaluation } = $props();
  const { game, context } = $derived(board);

  const before = (turn: Turn) => turn.moves.slice(0, -turn.steps.length);
  const isShown = (turn: Turn) =>
    startsWith(branches.current, turn.moves) &&
    board.moves.length > before(turn).length &&
    board.moves.length <= turn.moves.length;

  /** A turn, and those that follow it with no choice between them. */
  function runFrom(turn: Turn): Turn[] {
    const run = [turn];
    while (run.at(-1)!.next.length === 1) run.push(run.at(-1)!.next[0]);
    return run;
  }

  async function remove(turn: Turn): Promise<void> {
    if (await board.goTo(before(turn))) branches.prune(turn.moves, before(turn).length);
  }

  const keepInView = (row: HTMLElement) => row.scrollIntoView({ block: 'nearest' });
</script>

{#snippet row(turn: Turn)}
  {const player = $derived(context.players[turn.seat])}
  {const chance = $derived(evaluation.chanceAfter(turn.moves, turn.seat))}
  {const shown = $derived(isShown(turn))}
  <div class={['row', { shown }]} {@attach shown && keepInView}>
    <button
      class="turn"
      aria-current={shown ? 'step' : undefined}
      data-turn={JSON.stringify(turn.moves)}
      onclick={() => board.goTo(turn.moves)}
    >
      <PlayerMark {player} /><span class="visually-hidden">{player.name}</span>
      <span class="deeds">
        <Rich text={sentence(briefText(game.module, turn.steps, context))} />
      </span>
      {#if chance !== undefined}<span class="muted">{chanceText(chance)}</span>{/if}
    </button>
    {#if shown}
      <button
        class="btn quiet icon"
        data-action="prune"
        aria-label={t('analysis.remove')}
        onclick={() => remove(turn)}
      >
        <Remove />
      </button>
    {/if}
  </div>
{/snippet}

{#snippet choices(turns: Turn[])}
  <ul class={['bare-list', { forked: turns.length > 1 }]}>
    {#each turns as first (String(first.moves))}
      {const run = $derived(runFrom(first))}
      <li>
        {#each run as turn, index (index)}{@render row(turn)}{/each}
        {#if run.at(-1)!.next.length}{@render choices(run.at(-1)!.next)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div data-branches>
  {#if branches.tree.length}
    <div class={['row', { shown: !board.moves.length }]}>
      <button class="turn" onclick={() => board.goTo([])}>{t('line.start')}</button>
    </div>
    {@render choices(branches.tree)}
    {#if evaluation.on}<p class="muted note">{t('analysis.fair')}</p>{/if}
  {:else}
    <p class="muted">{t('analysis.no-branches')}</p>
  {/if}
</div>

<style>
  .forked > li {
    margin: var(--space-1) 0 0 6px;
    padding-left: 2px;
    border-left: 2px solid var(--line-strong);
  }
  .row {
    display: flex;
    align-items: center;
    border-radius: var(--radius-sm);
  }
  .row:hover {
    background: var(--surface-sunken);
  }
  .row.shown {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .turn {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: var(--target);
    padding: 2px 6px;
    line-height: 1.25;
    outline-offset: -3px;
    text-align: start;
  }
  .deeds {
    flex: 1;
    min-width: 0;
  }
  .row:not(.shown) .deeds {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .note {
    padding: var(--space-1) 6px 0;
  }
  .note,
  .turn .muted {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
