<script lang="ts">
  import Right from '~icons/lucide/circle-check';
  import Wrong from '~icons/lucide/circle-x';
  import { planText } from '../advice/plans';
  import { amountText, sentence } from '../advice/why';
  import type { TableInfo } from '../api/types';
  import { rich, t } from '../i18n';
  import ScratchTable from '../scratch/ScratchTable.svelte';
  import { coachAbove } from '../table/coach/coach';
  import CoachCard from '../table/coach/CoachCard.svelte';
  import Action from '../widgets/Action.svelte';
  import Rich from '../widgets/Rich.svelte';
  import type { Retry } from './retry.svelte';
  import { analyseMistake } from './review';
  import { mistakeWords, stepText } from './words';

  let { table, retry }: { table: TableInfo; retry: Retry } = $props();
  const { board, mistakes, mistake, stage, verdict, solved } = $derived(retry);
  const { game, context } = $derived(board);
  const own = $derived(table.you.seats.includes(mistake.seat));
  const words = $derived(mistakeWords(game, mistake, context, t('why.game-plan')));
  const review = $derived(`/table/${table.id}/review?seat=${mistake.seat}`);
  const settled = $derived(stage === 'accepted' || stage === 'answered');

  // The table is locked meanwhile, so the keyboard goes on from the card.
  $effect(() => {
    if (stage === 'trying' || stage === 'judging') return;
    document.querySelector<HTMLElement>('[data-retry] .primary')?.focus({ preventScroll: true });
  });
</script>

{#snippet told(label: string, text: Parameters<typeof sentence>[0])}
  <p><Rich text={rich('retry.told', { label: t(label), text })} /></p>
{/snippet}

{#snippet onward()}
  {#if stage === 'finished'}
    <a class="btn primary" href={review}>{t('retry.back')}</a>
  {:else if settled}
    <Action class="primary" data-action="next" run={retry.next}>{t('retry.next')}</Action>
  {:else if stage === 'refused'}
    <Action class="primary" data-action="again" run={retry.again}>{t('retry.again')}</Action>
  {:else if stage === 'unjudged'}
    <Action class="primary" data-action="judge" run={retry.judge}>{t('common.retry')}</Action>
  {/if}
{/snippet}

{#snippet aside()}
  {#if settled}
    <Action data-action="analyse" run={() => analyseMistake(table.id, mistake)}>
      {t('analysis.open')}
    </Action>
  {:else if stage !== 'finished'}
    <Action data-action="answer" run={retry.answer}>{t('retry.show')}</Action>
  {/if}
{/snippet}

{#snippet skip()}
  <Action data-action="skip-mistake" run={retry.next}>{t('table.skip')}</Action>
{/snippet}

<!-- Above the table, height is scarce, so the two that matter share the heading's line. -->
{#snippet pair()}
  <div class="pair">
    {@render aside()}
    {#if stage === 'trying' || stage === 'judging'}{@render skip()}{:else}{@render onward()}{/if}
  </div>
{/snippet}

<ScratchTable
  {board}
  heading={t('retry.title')}
  status={stage === 'trying' ? null : t(`retry.status.${stage}`)}
  highlighted={stage === 'answered' ? mistake.better.moves : []}
  undo={stage === 'trying' ? undefined : retry.again}
  action={coachAbove.current && stage === 'answered'
    ? { name: 'again', label: t('retry.again'), run: retry.again }
    : null}
  data-stage={stage}
>
  {#snippet bar()}<a class="btn quiet" href={review}>{t('review.title')}</a>{/snippet}
  {#snippet coach()}
    <CoachCard
      heading={t('retry.progress', { number: retry.at + 1, count: mistakes.length })}
      action={coachAbove.current ? pair : onward}
      data-retry
    >
      <ol class="bare-list" aria-hidden="true">
        {#each mistakes, at (at)}
          <li class={{ here: at === retry.at }} data-solved={solved.get(at)}></li>
        {/each}
      </ol>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so the keyboard must reach it) -->
      <div class="words" aria-live="polite" tabindex="0">
        {#if stage === 'finished'}
          {const count = $derived([...solved.values()].filter(Boolean).length)}
          <p><strong>{t('retry.finished', { solved: count, count: mistakes.length })}</strong></p>
        {:else if stage === 'refused'}
          <p class="verdict wrong">
            <Wrong />{t('retry.behind', { amount: amountText(game.name, verdict!.cost.lead) })}
          </p>
          {@render told('retry.tried', sentence(planText(game.module, verdict!.plan, context)))}
        {:else if settled}
          {#if stage === 'accepted'}<p class="verdict right"><Right />{t('retry.good')}</p>{/if}
          {@render told('retry.answer', words.better)}
          {#each words.because as text, index (index)}<p data-because><Rich {text} /></p>{/each}
        {:else}
          <p>
            <strong>
              {t('retry.task', { turn: stepText(game.name, mistake.turn, mistake.round) })}
            </strong>
          </p>
          {@render told(own ? 'review.you-played' : 'review.played', words.played)}
        {/if}
      </div>
      {#if !coachAbove.current && stage !== 'finished'}
        <div class="button-row">
          {#if stage === 'answered'}
            <Action data-action="again" run={retry.again}>{t('retry.again')}</Action>
          {:else if settled}
            <Action data-action="answer" run={retry.answer}>{t('review.show')}</Action>
          {/if}
          {@render aside()}
          {#if !settled}{@render skip()}{/if}
        </div>
      {/if}
    </CoachCard>
  {/snippet}
</ScratchTable>

<style>
  ol {
    display: flex;
    gap: 3px;
  }
  li {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--line-strong) 40%, transparent);
  }
  .here {
    background: var(--ink-soft);
  }
  [data-solved='true'] {
    background: var(--rating-best);
  }
  [data-solved='false'] {
    background: var(--mistake);
  }
  .words {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
  }
  .pair {
    display: flex;
    gap: var(--space-1);
  }
  .pair > :global(.btn) {
    padding-inline: var(--space-2);
  }
  .verdict {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
    font-weight: 700;
  }
  .right {
    color: var(--accent);
  }
  .wrong {
    color: var(--danger);
  }
  /* Above the table the card keeps one height, so that the board stays still. */
  @media (max-width: 1099px) and (min-height: 501px) {
    ol {
      margin-top: var(--space-1);
    }
    .words {
      align-content: start;
      height: 5.4lh;
      overflow-y: auto;
      font-size: 0.8125rem;
    }
  }
</style>
