<!-- A whole page round a scratch board: the game's own table, its scores and its log. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Scroll from '~icons/lucide/scroll-text';
  import type { Rating } from '../game';
  import { rich, t, type RichText } from '../i18n';
  import type { CoachAction } from '../table/coach/coach';
  import Drawer from '../table/drawer/Drawer.svelte';
  import Log from '../table/drawer/Log.svelte';
  import { keepFocus, pointAt } from '../table/frame/attention.svelte';
  import BarButton from '../table/frame/BarButton.svelte';
  import { setFrame, STILL_FRAME } from '../table/frame/frame';
  import { ignoreSecondPresses } from '../table/frame/presses.svelte';
  import TableLayout from '../table/frame/TableLayout.svelte';
  import { winnersText } from '../table/results/outcome';
  import ScoreBar from '../table/results/ScoreBar.svelte';
  import { toast } from '../widgets/popups.svelte';
  import type { ScratchBoard } from './board.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    board: ScratchBoard;
    heading: string;
    /** The moves to point at, in order. */
    highlighted?: string[];
    ratings?: ReadonlyMap<string, Rating>;
    /** A button in the prompt, for a card that is out of a thumb's reach. */
    action?: CoachAction | null;
    /** Said in the prompt, and nothing can be moved meanwhile. */
    status?: RichText | null;
    /** Gives the prompt a button for hints. */
    hint?: () => void;
    /** In place of taking back the last move. */
    undo?: () => void;
    /** Before the scores in the top bar. */
    bar?: Snippet;
    /** After them. */
    tools?: Snippet;
    coach?: Snippet;
    overlay?: Snippet;
  }

  let {
    board,
    heading,
    highlighted = [],
    ratings,
    action = null,
    status = null,
    hint,
    undo,
    bar: links,
    tools,
    ...layout
  }: Props = $props();
  let tab = $state<'log' | 'chat' | null>(null);
  const { game, view, context, position, result } = $derived(board);
  const { players } = $derived(context);
  const legal = $derived(new Set(status === null ? board.legal : []));
  const takeBack = $derived(board.moves.length ? (undo ?? board.undo) : null);

  setFrame({
    ...STILL_FRAME,
    playing: true,
    get status() {
      if (status !== null || legal.size) return status;
      return result
        ? [t('table.over'), ' ', winnersText(result.winners, players)]
        : rich('replay.to-move', { who: { player: players[view.to_move!] } });
    },
    get hints() {
      return hint !== undefined;
    },
    get hint() {
      return legal.size ? (hint ?? null) : null;
    },
    get canEndTurn() {
      return legal.has('end-turn');
    },
    get endTurnHighlighted() {
      return highlighted[0] === 'end-turn';
    },
    endTurn: () => (legal.has('end-turn') ? board.play(['end-turn']) : explain('end-turn')),
    get coach() {
      return action;
    },
    get undo() {
      return takeBack;
    },
  });
  ignoreSecondPresses(() => board.busy);
  pointAt(
    () => undefined,
    () => highlighted.join('\n'),
  );
  keepFocus(() => [position, status]);

  function explain(move: string): void {
    if (status === null) board.explain(move);
    else toast(status);
  }

  function shortcut(event: KeyboardEvent): void {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    if (!(event.target as Element).closest('input, textarea, dialog')) takeBack?.();
  }
</script>

<svelte:window onkeydown={shortcut} />
<svelte:head><title>{heading} · Meeplehall</title></svelte:head>

{#snippet drawer()}
  <Drawer bind:tab tabs={['log']}><Log log={board.log} module={game.module} {context} /></Drawer>
{/snippet}

<TableLayout
  {heading}
  drawer={tab ? drawer : undefined}
  data-phase={result ? 'over' : legal.size ? 'your-turn' : 'waiting'}
  data-seat={board.seat}
  data-moves-played={JSON.stringify(board.moves)}
  data-legal={JSON.stringify([...legal])}
  data-highlighted={JSON.stringify([...new Set(highlighted)])}
  aria-busy={board.busy}
  {...layout}
>
  {#snippet bar()}
    {@render links?.()}
    <ScoreBar {game} {players} {view} />
    {@render tools?.()}
    <BarButton
      Icon={Scroll}
      label={t('log.title')}
      data-action="log"
      aria-expanded={tab !== null}
      onclick={() => (tab = tab ? null : 'log')}
    />
  {/snippet}
  <game.module.Table
    {view}
    catalogue={game.catalogue}
    {players}
    seat={board.seat}
    {legal}
    proposal={legal.size ? position.proposal : []}
    previews={position.previews}
    events={board.events}
    history={board.history}
    highlighted={new Set(highlighted)}
    plan={highlighted}
    {ratings}
    play={board.play}
    {explain}
  />
</TableLayout>
