<!-- A game in progress, or just over: the game's own table inside the shell's frame. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Offline from '~icons/lucide/wifi-off';
  import LineView from '../advice/LineView.svelte';
  import ClockNotice from '../clocks/ClockNotice.svelte';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import { settings } from '../settings.svelte';
  import Rich from '../widgets/Rich.svelte';
  import { coachAbove, coachAction } from './coach/coach';
  import CoachButton from './coach/CoachButton.svelte';
  import CoachCard from './coach/CoachCard.svelte';
  import HintCard from './coach/HintCard.svelte';
  import TutorialCard from './coach/TutorialCard.svelte';
  import Chat from './drawer/Chat.svelte';
  import Drawer from './drawer/Drawer.svelte';
  import Feed from './drawer/Feed.svelte';
  import { logLines } from './drawer/log';
  import Log from './drawer/Log.svelte';
  import { keepFocus, pointAt } from './frame/attention.svelte';
  import { setFrame } from './frame/frame';
  import HandOver from './frame/HandOver.svelte';
  import { liveFrame } from './frame/live-frame';
  import LiveBar from './frame/LiveBar.svelte';
  import { ignoreSecondPresses } from './frame/presses.svelte';
  import PressMarks from './frame/PressMarks.svelte';
  import TableLayout from './frame/TableLayout.svelte';
  import { holdKeysTypedAhead } from './frame/typing-ahead.svelte';
  import ResultDialog from './results/ResultDialog.svelte';
  import SeatNotice from './seats/SeatNotice.svelte';
  import { alertOnTurn } from './session/alerts.svelte';
  import { announceTable } from './session/announcements.svelte';
  import { Controller } from './session/controller.svelte';
  import { nextGame } from './session/next-game.svelte';
  import type { Session } from './session/session.svelte';

  /** From this width the log stands beside the table without crowding it. */
  const ROOMY_PX = 1700;

  const props: { session: Session; game: LoadedGame } = $props();
  const { session, game } = untrack(() => ({ ...props }));
  const { stage } = session;
  const controller = new Controller(session, game);
  const { hints, tutorial, errands } = controller;

  let tab = $state<'log' | 'chat' | null>(innerWidth >= ROOMY_PX ? 'log' : null);
  const phase = $derived(controller.phase);
  let showResult = $derived(phase === 'over');
  const context = $derived(controller.context);
  const legal = $derived(new Set(controller.legal));
  const highlighted = $derived(new Set(controller.highlighted));
  const missed = $derived(logLines(session.missed, game.module, context));
  const chatting = $derived(
    session.chat.length > 0 ||
      session.table.seats.some(
        (seat, index) => seat.kind === 'person' && !session.table.you.seats.includes(index),
      ),
  );
  const inCard = $derived(coachAbove.current ? null : coachAction(controller));
  const heading = $derived(session.table.title ?? t(`${game.name}.title`));
  const calling = $derived(settings.alertByTitle && session.table.you.your_turn);

  setFrame(liveFrame(controller, () => (showResult = true), nextGame(controller)));
  ignoreSecondPresses(() => session.busy);
  holdKeysTypedAhead(errands);
  announceTable(controller);
  alertOnTurn(controller);
  pointAt(
    () => tutorial?.step?.spot,
    () => controller.highlighted.join('\n'),
  );
  keepFocus(() => [stage.position, phase]);

  $effect(() => {
    if (phase === 'covered' && session.wanted !== null && session.wanted !== controller.toMove)
      session.watch(null);
  });

  $effect(() => tutorial?.check());

  // Once for each position, so that a refusal is not sent again and again.
  let autoEnded: unknown;
  $effect(() => {
    const nothingElse = legal.size === 1 && legal.has('end-turn');
    if (
      !settings.autoEndTurn ||
      !nothingElse ||
      controller.guiding ||
      errands.busy ||
      autoEnded === stage.position
    )
      return;
    autoEnded = stage.position;
    untrack(() => controller.play(['end-turn']));
  });

  function shortcut(event: KeyboardEvent): void {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    if (!(event.target as Element).closest('input, textarea, dialog')) controller.undo();
  }
</script>

<svelte:window onkeydown={shortcut} />
<svelte:head>
  <title>{calling ? `● ${t('table.your-turn')} · ` : ''}{heading} · Meeplehall</title>
</svelte:head>

{#snippet button()}<CoachButton action={inCard!} />{/snippet}

{#snippet coach()}
  {#if controller.guiding}
    <TutorialCard game={game.name} tutorial={tutorial!} action={inCard ? button : undefined} />
  {:else if hints.open}
    <HintCard {controller} action={inCard ? button : undefined} />
  {:else}
    <CoachCard heading={t('table.missed')} close={() => (session.missed = [])} data-missed>
      <div class="missed">
        <Feed label={t('table.missed')}>
          {#each missed as text, index (index)}<p><Rich {text} /></p>{/each}
        </Feed>
      </div>
    </CoachCard>
  {/if}
{/snippet}

{#snippet drawer()}
  <Drawer bind:tab tabs={chatting ? ['log', 'chat'] : ['log']}>
    {#if tab === 'chat'}
      <Chat {session} players={context.players} />
    {:else if phase !== 'covered' || session.seat === null}
      <Log log={stage.log} earlier={session.earlier} module={game.module} {context} />
    {/if}
  </Drawer>
{/snippet}

{#snippet table()}
  <TableLayout
    {heading}
    coach={controller.guiding || hints.open || missed.length ? coach : undefined}
    drawer={tab ? drawer : undefined}
    data-phase={phase}
    data-link={session.link}
    data-revision={session.revision}
    data-seat={session.seat}
    data-legal={JSON.stringify([...legal])}
    data-highlighted={JSON.stringify([...highlighted])}
    aria-busy={errands.busy}
  >
    {#snippet bar()}<LiveBar {controller} {chatting} bind:tab />{/snippet}
    {#snippet notice()}<SeatNotice {session} /><ClockNotice {session} />{/snippet}
    <!-- The last player's hand goes at once, before the server has sent the public view. -->
    <div
      class={['game', { hidden: phase === 'covered' && session.seat !== null }]}
      inert={phase === 'covered'}
    >
      <game.module.Table
        view={controller.view}
        catalogue={game.catalogue}
        players={context.players}
        seat={session.seat}
        {legal}
        proposal={stage.position!.proposal}
        previews={stage.position!.previews}
        events={stage.events}
        history={stage.history}
        {highlighted}
        play={controller.play}
        explain={controller.explain}
        loadPreview={controller.loadPreview}
        inTurn={controller.inTurn}
      />
    </div>
    {#snippet overlay()}
      {#if phase === 'covered'}
        <HandOver
          player={context.players[controller.toMove!]}
          ontakeover={() => session.watch(controller.toMove)}
        />
      {/if}
      <div role="status">
        {#if session.link === 'lost'}<p class="badge offline">
            <Offline />{t('table.reconnecting')}
          </p>{/if}
      </div>
    {/snippet}
  </TableLayout>
  <PressMarks {errands} />
{/snippet}

{#if hints.line}
  <LineView
    {game}
    {context}
    frames={hints.line}
    history={stage.history}
    close={() => (hints.stepping = false)}
  />
{:else}
  {@render table()}
{/if}

{#if showResult}<ResultDialog {controller} onclose={() => (showResult = false)} />{/if}

<style>
  .game {
    position: relative;
    height: 100%;
  }
  .hidden {
    opacity: 0;
  }
  .offline {
    position: absolute;
    top: var(--space-2);
    left: 50%;
    z-index: 21;
    padding: var(--space-2) var(--space-3);
    translate: -50%;
    box-shadow: var(--shadow-2);
    font-size: var(--text-sm);
  }
  .missed {
    display: grid;
    max-height: 20dvh;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0 calc(-1 * var(--space-3));
  }
  /* Above the table the heading has no slack, so lines would scroll over it. */
  @media (max-width: 1099px) and (min-height: 501px) {
    .missed {
      margin-top: 0;
    }
  }
  @media (min-width: 1100px) {
    .missed {
      max-height: 50dvh;
    }
  }
</style>
