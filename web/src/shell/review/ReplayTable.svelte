<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import Analyse from '~icons/lucide/microscope';
  import Scroll from '~icons/lucide/scroll-text';
  import { planText } from '../advice/plans';
  import { isOver } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import type { LoadedGame } from '../games';
  import { rich, t } from '../i18n';
  import { playersOf } from '../players';
  import PlayOn from '../scratch/PlayOn.svelte';
  import { stepAddress } from '../scratch/spot';
  import CoachCard from '../table/coach/CoachCard.svelte';
  import Drawer from '../table/drawer/Drawer.svelte';
  import Log from '../table/drawer/Log.svelte';
  import { pointAt } from '../table/frame/attention.svelte';
  import BarButton from '../table/frame/BarButton.svelte';
  import { setFrame, STILL_FRAME } from '../table/frame/frame';
  import HandOver from '../table/frame/HandOver.svelte';
  import TableLayout from '../table/frame/TableLayout.svelte';
  import { outcomeText } from '../table/results/outcome';
  import ScoreBar from '../table/results/ScoreBar.svelte';
  import { eventsOf } from '../table/session/beats';
  import { toast } from '../widgets/popups.svelte';
  import Rich from '../widgets/Rich.svelte';
  import MistakeText from './MistakeText.svelte';
  import type { Eyes, Replay } from './replay.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import { inTurnOrder, mistakesOf, type GameReview } from './review';

  interface Props {
    table: TableInfo;
    game: LoadedGame;
    replay: Replay;
    choices: Eyes[];
    review: GameReview | null;
  }

  let { table, game, replay, choices, review }: Props = $props();
  let tab = $state<'log' | 'chat' | null>(innerWidth >= 1100 ? 'log' : null);
  const { step, eyes, view, log, onward } = $derived(replay.shown);
  const players = $derived(playersOf(table, view.sheet.length));
  const seat = $derived(typeof eyes === 'number' ? eyes : null);
  const context = $derived({ catalogue: game.catalogue, players, seat, options: view.options });
  const turn = $derived(review?.turns[step]);
  const listed = $derived(turn ? mistakesOf(review!, turn.seat).sort(inTurnOrder) : []);
  const made = $derived(listed.filter((mistake) => mistake.turn === step));
  const repeated = $derived(listed.filter(({ also }) => also.includes(step)));
  /** A review kept from release 1.0 has no list, and only this. */
  const oldBetter = $derived(review?.mistakes ? null : turn?.better);
  const better = $derived(
    oldBetter?.moves ?? (made[0] ? [...made[0].as_played, ...made[0].better.moves] : []),
  );
  const events = $derived(log.flatMap(eventsOf).filter((event) => event.type !== 'frame'));

  setFrame({
    ...STILL_FRAME,
    get status() {
      if (step === replay.last && isOver(table))
        return [t('table.over'), ' ', outcomeText(table, players)];
      return view.to_move === null
        ? t('table.over')
        : rich('replay.to-move', { who: { player: players[view.to_move] } });
    },
  });
  pointAt(
    () => undefined,
    () => better.join('\n'),
  );

  // The address follows, so that a position can be linked to.
  $effect(() => {
    const timer = setTimeout(
      history.replaceState.bind(history),
      300,
      null,
      '',
      `?step=${step}&eyes=${eyes}`,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{t('replay.title')} · Meeplehall</title></svelte:head>

{#snippet drawer()}
  <Drawer bind:tab tabs={['log']}><Log {log} module={game.module} {context} /></Drawer>
{/snippet}

<TableLayout
  heading={t('replay.title')}
  drawer={tab ? drawer : undefined}
  data-phase="replay"
  data-step={step}
>
  {#snippet bar()}
    <a class="btn quiet" href="/table/{table.id}">{t('nav.table')}</a>
    <ScoreBar {game} {players} {view} table={step === replay.last ? table : undefined} />
    {#if table.you.may_see_all}
      <a class="btn quiet icon" href="/table/{table.id}/review" aria-label={t('review.title')}>
        <Chart />
      </a>
    {/if}
    <BarButton
      Icon={Scroll}
      label={t('log.title')}
      aria-expanded={tab !== null}
      onclick={() => (tab = tab ? null : 'log')}
    />
  {/snippet}
  {#snippet coach()}
    <CoachCard heading={t('replay.step', { number: replay.step + 1, count: replay.last + 1 })}>
      <ReplayControls {replay} {choices} {players} />
      {#each made as mistake (mistake.index)}
        <MistakeText {game} {context} {mistake} own={table.you.seats.includes(mistake.seat)} />
      {/each}
      {#each repeated as { index, rank, turn } (index)}
        <button class="btn" data-repeated onclick={() => replay.turnTo(turn)}>
          {t('review.repeated', { rank, number: turn + 1 })}
        </button>
      {/each}
      {#if oldBetter}
        <p data-better>
          <strong>{t('review.old-better', { points: turn!.loss.toFixed(1) })}</strong><br />
          <Rich text={planText(game.module, oldBetter, context)} />
        </p>
      {/if}
      {#snippet action()}
        {#if table.you.may_see_all && view.to_move !== null}
          <div class="ways-on">
            <a class="btn primary" data-action="analyse" href={stepAddress(table.id, step)}>
              <Analyse />{t('analysis.open')}
            </a>
            <PlayOn spot={{ table, step }} {players} seat={seat ?? view.to_move} primary={false} />
          </div>
        {/if}
      {/snippet}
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
    events={onward ? events : []}
    history={replay.history}
    highlighted={new Set(better)}
    plan={better}
    play={async () => false}
    explain={() => toast(t('replay.still'))}
  />
  {#snippet overlay()}
    {#if replay.coveredFor !== null}
      <HandOver player={players[replay.coveredFor]} ontakeover={() => replay.takeOver()} />
    {/if}
  {/snippet}
</TableLayout>

<style>
  .ways-on {
    display: flex;
    gap: var(--space-1);
    margin-top: var(--space-3);
  }
  .ways-on > :global(.btn) {
    flex: auto;
    padding-inline: var(--space-2);
  }
  @media (max-width: 1099px) and (min-height: 501px) {
    .ways-on {
      margin-top: 0;
    }
    .ways-on :global(svg) {
      display: none;
    }
  }
</style>
