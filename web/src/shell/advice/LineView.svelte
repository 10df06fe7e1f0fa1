<!-- A whole page that steps through what a plan leads to, turn by turn, on the game's own table. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import type { GameContext, GameEvent } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import { coachAbove } from '../table/coach/coach';
  import CoachCard from '../table/coach/CoachCard.svelte';
  import { setFrame, STILL_FRAME } from '../table/frame/frame';
  import TableLayout from '../table/frame/TableLayout.svelte';
  import ScoreBar from '../table/results/ScoreBar.svelte';
  import { prepareGlides } from '../widgets/motion';
  import { toast } from '../widgets/popups.svelte';
  import Rich from '../widgets/Rich.svelte';
  import { turnText, type LineFrame } from './plans';
  import Stepper from './Stepper.svelte';

  interface Props {
    game: LoadedGame;
    context: GameContext<unknown>;
    frames: LineFrame[];
    /** The events before the line. */
    history?: GameEvent[];
    /** Selects the control that opened the line, which gets the focus back. */
    opener?: string;
    close: () => void;
  }

  let {
    game,
    context,
    frames,
    history = [],
    opener = '[data-action=line]',
    close,
  }: Props = $props();
  let at = $state(0);
  let onward = $state(false);
  const { players, seat } = $derived(context);
  const { view } = $derived(frames[at]);
  const last = $derived(frames.length - 1);
  const eventsOf = ({ steps, rival }: LineFrame) => [
    ...steps.flatMap(({ events }) => events).filter(({ type }) => type !== 'frame'),
    ...rival,
  ];

  setFrame({
    ...STILL_FRAME,
    get status() {
      return t('line.status', { number: at + 1, count: frames.length });
    },
  });

  function show(index: number): void {
    void tick().then(prepareGlides());
    [at, onward] = [index, index === at + 1];
  }

  function follow(turn: HTMLElement): void {
    turn.scrollIntoView({ block: 'nearest' });
    if (turn.closest('ol')!.contains(document.activeElement)) turn.focus();
  }

  async function leave(): Promise<void> {
    const control = opener;
    close();
    await tick();
    document.querySelector<HTMLElement>(control)?.focus();
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (key === 'Escape' && !(target as Element).closest('dialog')) void leave();
  }

  onMount(() => {
    document.querySelector<HTMLElement>('[data-line] [aria-current]')?.focus();
    // Once the table has found its size, it shows the first turn as it does any other.
    const settled = () => (onward ||= at === 0);
    requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(settled)));
  });
</script>

<svelte:window {onkeydown} />

{#snippet told(frame: LineFrame)}
  <Rich text={turnText(game.module, frame, context)} />
  {#each frame.rival as turn, index (index)}
    <span class="rival"><Rich text={game.module.logLine(turn, context) ?? ''} /></span>
  {/each}
{/snippet}

{#snippet stepper()}
  <Stepper
    still
    atStart={at === 0}
    atEnd={at === last}
    go={(way) => show({ start: 0, back: at - 1, forward: at + 1, end: last }[way])}
  />
{/snippet}

<TableLayout heading={t(`${game.name}.title`)} data-phase="line" data-step={at}>
  {#snippet bar()}
    <button class="btn quiet" data-action="leave-line" onclick={leave}>
      <Back />{t('line.leave')}
    </button>
    <ScoreBar {game} {players} {view} />
  {/snippet}
  {#snippet coach()}
    <CoachCard
      heading={t('line.open')}
      close={leave}
      action={coachAbove.current ? stepper : undefined}
      data-line
    >
      {#if coachAbove.current}
        <p class="one" aria-live="polite" aria-current="step" tabindex="-1">
          {@render told(frames[at])}
        </p>
      {:else}
        {@render stepper()}
        <ol class="bare-list">
          {#each frames as frame, index (index)}
            <li style:--colour={players[frame.seat].colour}>
              <button
                aria-current={index === at ? 'step' : undefined}
                onclick={() => show(index)}
                {@attach index === at && follow}
              >
                {@render told(frame)}
              </button>
            </li>
          {/each}
        </ol>
        <p class="visually-hidden" aria-live="polite">{@render told(frames[at])}</p>
      {/if}
      <p class="muted">{t('line.guessed')}</p>
    </CoachCard>
  {/snippet}
  <game.module.Table
    {view}
    catalogue={game.catalogue}
    {players}
    {seat}
    legal={new Set()}
    proposal={[]}
    previews={{}}
    events={onward ? eventsOf(frames[at]) : []}
    history={[...history, ...frames.slice(0, at + 1).flatMap(eventsOf)]}
    highlighted={new Set()}
    play={async () => false}
    explain={() => toast(t('line.still'))}
  />
</TableLayout>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    max-height: calc(100dvh - 230px);
    overflow-y: auto;
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  li button {
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-left: 3px solid var(--colour);
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    background: var(--surface);
    outline-offset: -3px;
    text-align: start;
  }
  li [aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .rival {
    display: block;
    margin-top: var(--space-1);
    color: var(--ink-soft);
  }
  /* Of one height, so that the table stays still from turn to turn. */
  .one {
    height: 4.2lh;
    overflow-y: auto;
  }
  .muted {
    font-size: var(--text-xs);
  }
</style>
