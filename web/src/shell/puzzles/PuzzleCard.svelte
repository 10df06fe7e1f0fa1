<!-- Beside a puzzle's table: the goal, a hint, or how the line came out. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { planText } from '../advice/plans';
  import { rich, t } from '../i18n';
  import { coachAbove } from '../table/coach/coach';
  import CoachCard from '../table/coach/CoachCard.svelte';
  import Rich from '../widgets/Rich.svelte';
  import { goalText, puzzleName } from './puzzles';
  import type { Solving } from './solving.svelte';

  let { solving }: { solving: Solving } = $props();
  const { board, puzzle, next, score, solved, steps, sound } = $derived(solving);
  const game = $derived(board.game.name);
  const moves = $derived(steps.map(({ move }) => move));
  const state = $derived(score === null ? 'open' : solved ? 'solved' : 'missed');
  /** Above the table, height is scarce, so a hint takes the goal's place. */
  const hinting = $derived(coachAbove.current && (sound !== null || steps.length > 0));

  $effect(() => solving.keepLine());

  /** At the end there is nothing left to do on the table, so the keyboard comes here. */
  function takeFocus(control: HTMLElement): void {
    void tick().then(() => control.focus({ preventScroll: true }));
  }
</script>

<CoachCard
  heading={coachAbove.current && solving.thinking ? t('hint.thinking') : puzzleName(puzzle)}
  data-puzzle={state}
>
  <div class="words" aria-live="polite">
    {#if state === 'open'}
      <p hidden={hinting}><Rich text={goalText(game, puzzle)} /></p>
    {:else}
      <p>
        <strong class={state}>{t(`puzzles.${state}`)}</strong>
        {t(`${game}.puzzle.${state}`, { ...puzzle, score })}
      </p>
    {/if}
    {#if solving.thinking && !coachAbove.current}
      <p class="muted">{t('hint.thinking')}</p>
    {:else if sound}
      <div class="hint" data-hint="astray">
        <p><Rich text={rich('puzzles.astray', { keep: sound.length })} /></p>
        <button class="btn" data-action="go-back" onclick={() => board.goTo(sound)}>
          {t('puzzles.go-back')}
        </button>
      </div>
    {:else if steps.length}
      {const plan = $derived({ moves, steps, expected_score: puzzle.goal })}
      {const step = $derived(planText(board.game.module, plan, board.context))}
      <div class="hint" data-hint="step">
        <p><Rich text={rich('puzzles.hint', { step })} /></p>
        <button class="btn" data-action="follow" onclick={() => board.play(moves)}>
          {t('puzzles.follow')}
        </button>
      </div>
    {/if}
  </div>
  {#if state !== 'open' && solving.unsaved}
    <div class="hint">
      <p class="fault">{t('puzzles.unsaved')}</p>
      <button class="btn" data-action="save" onclick={solving.save}>{t('puzzles.save')}</button>
    </div>
  {/if}
  {#if state === 'solved'}
    <div class="button-row">
      {#if next}
        <a
          class="btn primary"
          data-action="next"
          href="/puzzles/{game}/{next.id}"
          {@attach takeFocus}
        >
          {t('puzzles.next')}
        </a>
      {/if}
      <a class="btn" href="/puzzles/{game}">{t('puzzles.all')}</a>
    </div>
  {:else if state === 'missed' && !sound}
    <div class="button-row">
      <button class="btn primary" data-action="retry" onclick={solving.retry} {@attach takeFocus}>
        {t('puzzles.try-again')}
      </button>
      <button class="btn" data-action="where-wrong" onclick={solving.askHint}>
        {t('puzzles.where-wrong')}
      </button>
    </div>
  {/if}
</CoachCard>

<style>
  .words {
    display: grid;
    gap: var(--space-2);
  }
  .solved {
    color: var(--accent);
  }
  .hint {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .hint p {
    flex: 1 1 12rem;
  }
  .words,
  .button-row {
    padding-right: var(--space-2);
  }
  /* Above the table, the result and its buttons need the heading's line too. */
  @media (max-width: 1099px) and (min-height: 501px) {
    :global([data-puzzle]:not([data-puzzle='open']) > h2) {
      display: none;
    }
  }
</style>
