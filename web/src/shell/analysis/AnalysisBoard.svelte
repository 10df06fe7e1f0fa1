<!-- A scratch board with the search's ranking on it, and beside it the plans and the branches. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import LineView from '../advice/LineView.svelte';
  import PlanList from '../advice/PlanList.svelte';
  import type { Plan } from '../advice/plans';
  import { isTied, ratingOf } from '../advice/ratings';
  import Stepper from '../advice/Stepper.svelte';
  import { attempt } from '../api/problems';
  import type { RankedAction } from '../api/types';
  import { t } from '../i18n';
  import { keepInAddress } from '../scratch/address.svelte';
  import type { ScratchBoard } from '../scratch/board.svelte';
  import ScratchTable from '../scratch/ScratchTable.svelte';
  import { coachAbove } from '../table/coach/coach';
  import ActionList from './ActionList.svelte';
  import AnalysisMenu from './AnalysisMenu.svelte';
  import { stepsOf, type Branches } from './branches.svelte';
  import BranchList from './BranchList.svelte';
  import { Evaluation } from './evaluation.svelte';
  import Outlook from './Outlook.svelte';
  import Panel from './Panel.svelte';

  const props: { board: ScratchBoard; branches: Branches } = $props();
  const { board, branches } = untrack(() => ({ ...props }));
  const evaluation = new Evaluation(board);
  const { game, context } = $derived(board);
  const ranking = $derived(evaluation.ranking);
  const spot = $derived({ ...board.spot, branches: branches.lines });
  let tab = $state<'plans' | 'actions' | 'branches' | null>('plans');

  // Each of these starts afresh with a new ranking.
  let plans = $derived<Plan[]>(ranking?.plans ?? []);
  let chosen = $derived<number | null>((void ranking, null));
  let stepping = $derived<boolean>((void board.moves, false));
  let explaining = $state<string | null>(null);
  const plan = $derived<Plan | undefined>(plans[chosen ?? 0]);

  const ratings = $derived.by(() => {
    const actions = ranking?.actions.length === 1 ? [] : (ranking?.actions ?? []);
    const tied = isTied(actions);
    return new Map(
      actions.map((each) => [
        each.action,
        { ...ratingOf(game.name, each, tied), moves: each.moves },
      ]),
    );
  });

  $effect.pre(() => {
    const line = stepsOf(board.log);
    untrack(() => branches.visit(line));
  });

  keepInAddress('/analysis', () => spot);

  /** Unlike a step back, this leaves no branch behind, unless more was played from here. */
  async function undo(): Promise<void> {
    const { moves } = board;
    const atEnd = branches.current.length === moves.length;
    if ((await board.undo()) && atEnd) branches.prune(moves, board.moves.length);
  }

  async function explain({ action, moves, ...figures }: RankedAction): Promise<void> {
    const asked = ranking!;
    let index = plans.findIndex((each) => each.action === action);
    if (index < 0) {
      explaining = action;
      const found = await attempt(() => evaluation.explain(moves));
      if (explaining !== action) return;
      explaining = null;
      if (!found || ranking !== asked) return;
      // The ranking's figures stand, so that the list and the table agree.
      plans = [...asked.plans, { ...found, ...figures, action }];
      index = asked.plans.length;
    }
    [chosen, tab] = [index, 'plans'];
  }
</script>

{#snippet outlook()}<Outlook {board} {evaluation} />{/snippet}

{#snippet stepper()}
  <Stepper
    atStart={!board.moves.length}
    atEnd={board.moves.length >= branches.current.length}
    go={(way) => board.goTo((made) => branches.along(made.length, way))}
  />
{/snippet}

{#snippet best()}
  {#if plan}
    <PlanList
      {game}
      {context}
      {plans}
      chosen={chosen ?? 0}
      onchoose={(index) => (chosen = index)}
      showLine={() => (stepping = true)}
    />
  {/if}
{/snippet}

{#snippet follow()}
  <button
    class="btn primary"
    data-action="follow"
    aria-disabled={!plan}
    onclick={() => plan && board.play(plan.moves)}
  >
    {t('hint.play')}
  </button>
{/snippet}

{#snippet actions()}
  {#if ranking}<ActionList {board} actions={ranking.actions} {explaining} onpick={explain} />{/if}
{/snippet}

{#snippet tried()}<BranchList {board} {branches} {evaluation} />{/snippet}

{#if stepping && plan?.frames}
  <LineView
    {game}
    {context}
    frames={plan.frames}
    history={board.history}
    close={() => (stepping = false)}
  />
{:else}
  <ScratchTable
    {board}
    {ratings}
    {undo}
    heading={t('analysis.title')}
    highlighted={chosen === null ? [] : plan?.moves}
    action={coachAbove.current && plan && chosen !== null
      ? { name: 'follow', label: t('hint.play'), run: () => board.play(plan.moves) }
      : null}
    data-ranked={ranking && (ranking.deep ? 'deep' : 'quick')}
  >
    {#snippet tools()}<AnalysisMenu {board} {spot} bind:evaluating={evaluation.on} />{/snippet}
    {#snippet coach()}
      <Panel bind:tab {outlook} {stepper} {follow} plans={best} {actions} branches={tried} />
    {/snippet}
  </ScratchTable>
{/if}
