<!-- Plans with their figures. The chosen one also says why, and offers what it leads to. -->
<script lang="ts">
  import Route from '~icons/lucide/route';
  import type { GameContext } from '../game';
  import { t } from '../i18n';
  import Rich from '../widgets/Rich.svelte';
  import { planText, type Plan } from './plans';
  import RatingMark from './RatingMark.svelte';
  import { isTied, ratingOf, type Rated } from './ratings';
  import { amountText, chanceText, sentence, type Game } from './why';
  import Why from './Why.svelte';

  interface Props {
    game: Game;
    context: GameContext<unknown>;
    plans: Plan[];
    chosen: number;
    onchoose: (index: number) => void;
    /** Steps through the chosen plan's line. */
    showLine: () => void;
  }

  let { game, context, plans, chosen, onchoose, showLine }: Props = $props();
  const tied = $derived(isTied(plans));

  function rivalsOf({ alternative }: Plan, index: number) {
    const other = plans.findIndex(({ moves }) => String(moves) === String(alternative));
    const named = other >= 0 && other !== index;
    return {
      plan: t('why.this-plan'),
      alternative: named ? t('why.numbered', { number: other + 1 }) : t('why.other-plan'),
    };
  }

  function keepInView(entry: HTMLElement): void {
    const row = entry.parentElement!;
    row.scrollTo({ left: entry.offsetLeft - (row.clientWidth - entry.offsetWidth) / 2 });
  }
</script>

<ol class="bare-list">
  {#each plans as plan, index (index)}
    <li class={{ chosen: index === chosen }} {@attach index === chosen && keepInView}>
      <button
        class="plan"
        data-plan={JSON.stringify(plan.moves)}
        aria-pressed={index === chosen}
        onclick={() => onchoose(index)}
      >
        <span class="figures-line">
          {#if plans.length > 1}<span class="number">{index + 1}</span>{/if}
          <span>
            <span class="visually-hidden">{t('hint.expected')}</span>
            <strong>{amountText(game.name, plan.expected_score)}</strong>
            {#if plan.win_chance !== undefined}
              <small>· {t('advice.to-win', { chance: chanceText(plan.win_chance) })}</small>
            {/if}
          </span>
          {#if plans.length > 1}<RatingMark
              rating={ratingOf(game.name, plan as Rated, tied)}
            />{/if}
        </span>
        <span><Rich text={sentence(planText(game.module, plan, context))} /></span>
      </button>
      {#if index === chosen && (plan.reasons?.length || plan.frames?.length)}
        <div class="detail">
          <Why {game} {context} merits={plan.reasons ?? []} rivals={rivalsOf(plan, index)} />
          {#if plan.frames?.length}
            <button class="btn" data-action="line" onclick={showLine}>
              <Route />{t('line.open')}
            </button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  li {
    min-width: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .chosen {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .plan {
    position: relative;
    display: grid;
    align-content: start;
    gap: 2px;
    width: 100%;
    min-height: var(--target);
    padding: 6px var(--space-2);
    border-radius: inherit;
    outline-offset: -3px;
    text-align: start;
  }
  li:not(.chosen) .plan {
    height: 100%;
  }
  li:not(.chosen) .plan:hover {
    background: var(--surface-sunken);
  }
  .figures-line {
    display: flex;
    align-items: center;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }
  .figures-line > :global([data-rating]) {
    margin-left: auto;
  }
  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .number {
    flex: none;
    width: 18px;
    border-radius: 4px;
    background: var(--surface-sunken);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 18px;
    text-align: center;
  }
  .chosen .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .detail {
    display: grid;
    gap: 6px;
    margin-inline: var(--space-2);
    padding-block: 6px var(--space-2);
    border-top: 1px solid var(--line);
  }
  /* Above the table, the plans stand side by side so that the board stays in view. */
  @media (max-width: 1099px) and (min-height: 501px) {
    ol {
      grid-auto-columns: minmax(min(20rem, 90%), 1fr);
      grid-auto-flow: column;
      overflow-x: auto;
      font-size: 0.8125rem;
      line-height: 1.3;
    }
  }
</style>
