<!-- The position editor: a game's own table, whose parts open in a sheet beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import New from '~icons/lucide/file-plus';
  import Redo from '~icons/lucide/redo-2';
  import Share from '~icons/lucide/share-2';
  import Undo from '~icons/lucide/undo-2';
  import { isRefusal } from '../api/client';
  import { problemText } from '../api/problems';
  import type { GameInfo } from '../api/types';
  import { hasMessage, t } from '../i18n';
  import { refusalText } from '../new-game/refusal';
  import { keepInAddress } from '../scratch/address.svelte';
  import PlayOn from '../scratch/PlayOn.svelte';
  import { openAt } from '../scratch/spot';
  import { pointAt } from '../table/frame/attention.svelte';
  import BarButton from '../table/frame/BarButton.svelte';
  import { setFrame, STILL_FRAME } from '../table/frame/frame';
  import TableLayout from '../table/frame/TableLayout.svelte';
  import Action from '../widgets/Action.svelte';
  import type { Fault } from './contract';
  import type { Draft } from './draft.svelte';
  import { enablePlaces, mark, placeAt } from './marks.svelte';
  import NewPosition from './NewPosition.svelte';
  import SharePosition from './SharePosition.svelte';
  import Sheet from './Sheet.svelte';

  const props: { game: GameInfo; draft: Draft } = $props();
  const { game, draft } = untrack(() => ({ ...props }));
  const path = `/editor/${game.name}`;
  const NOTHING = new Set<string>();

  const editing = draft.editor.start(draft);
  const places = $derived(editing.places());
  draft.places = () => places;
  let dialog = $state<'new' | 'share' | null>(null);

  const { view, players } = $derived(draft.shown);
  const Table = $derived(draft.shown.game.module.Table);
  const spot = $derived({ source: draft.source, moves: [] });
  const placeCalled = (wanted?: string | null) => places.find(({ id }) => id === wanted);
  const fault = $derived.by(() => {
    const error = draft.fault;
    if (!error) return null;
    if (!isRefusal(error, 'bad-option')) return { text: problemText(error), at: '' };
    const reason = { at: '', ...error.values } as Fault;
    const { place, values } = editing.explain(reason);
    const key = `${game.name}.editor.fault.${reason.code}`;
    const text = hasMessage(key) ? t(key, { ...reason, ...values }) : refusalText(game, error);
    return { text, at: reason.at, place: placeCalled(place) };
  });

  setFrame({
    ...STILL_FRAME,
    get status() {
      return t(fault ? 'editor.stale' : 'editor.prompt');
    },
  });
  const drawn = () => view;
  mark('data-chance', () => places.map(({ chance }) => chance), drawn);
  mark('data-editing', () => [placeCalled(draft.at)?.on], drawn);
  mark('data-faulty', () => [fault?.place?.on], drawn);
  enablePlaces(() => places, drawn);
  pointAt(
    () => placeCalled(draft.at)?.on,
    () => '',
  );

  const writeAddress = keepInAddress(path, () => spot);

  async function analyse(): Promise<void> {
    await writeAddress();
    if (await draft.isPossible()) await openAt('/analysis', spot);
    else draft.at = fault?.place?.id ?? draft.at;
  }

  function openPlace(event: MouseEvent): void {
    const place = placeAt(event.target as Element, places);
    if (!place) return;
    event.stopPropagation();
    draft.at = place.id;
  }

  function onkeydown(event: KeyboardEvent): void {
    if ((event.target as Element).closest('dialog')) return;
    if (event.key === 'Escape') draft.at = null;
    if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    if ((event.target as Element).matches('input')) return;
    event.preventDefault();
    if (event.shiftKey) draft.redo();
    else draft.undo();
  }
</script>

<svelte:head><title>{t('editor.title')} · Meeplehall</title></svelte:head>
<svelte:window {onkeydown} />

<TableLayout heading={t('editor.title')} data-phase="editor" aria-busy={draft.busy}>
  {#snippet bar()}
    <a class="btn quiet learn" href="/learn/{game.name}">{t('learn.title')}</a>
    <BarButton
      Icon={Undo}
      label={t('table.undo')}
      data-action="undo"
      aria-disabled={!draft.canUndo}
      onclick={() => draft.undo()}
    />
    <BarButton
      Icon={Redo}
      label={t('editor.redo')}
      data-action="redo"
      aria-disabled={!draft.canRedo}
      onclick={() => draft.redo()}
    />
    <button class="btn quiet" data-action="new-position" onclick={() => (dialog = 'new')}>
      <New />{t('editor.new')}
    </button>
    <BarButton
      Icon={Share}
      label={t('editor.share')}
      data-action="share"
      onclick={() => (dialog = 'share')}
    />
  {/snippet}
  <div class="editor">
    <Sheet {draft} {places} {fault}>
      {#if !fault}<PlayOn {spot} {players} seat={view.to_move ?? 0} primary={false} />{/if}
      <Action class="primary" data-action="analyse" run={analyse}>{t('editor.analyse')}</Action>
    </Sheet>
    <div class="table" onclickcapture={openPlace}>
      {#key draft.shown.dealt}
        <Table
          {view}
          {players}
          catalogue={draft.catalogue}
          seat={view.to_move}
          legal={NOTHING}
          highlighted={NOTHING}
          proposal={[]}
          previews={{}}
          events={[]}
          history={[]}
          play={async () => false}
          explain={() => {}}
        />
      {/key}
    </div>
  </div>
</TableLayout>

{#if dialog === 'new'}<NewPosition {game} {draft} onclose={() => (dialog = null)} />{/if}
{#if dialog === 'share'}<SharePosition {path} {spot} onclose={() => (dialog = null)} />{/if}

<style>
  .learn {
    margin-right: auto;
  }
  .editor {
    position: relative;
    display: grid;
    grid-template: 'table sheet' 100% / minmax(0, 1fr) clamp(340px, 28vw, 420px);
    height: 100%;
  }
  .table {
    position: relative;
    grid-area: table;
    container: table / size;
    isolation: isolate;
  }
  .table :global(button) {
    cursor: pointer;
  }
  .table :global([data-chance]) {
    opacity: 0.45;
  }
  .table :global([data-editing]:not(:focus-visible)) {
    outline: 4px solid var(--highlight);
    outline-offset: -2px;
  }
  .table :global([data-faulty][data-faulty]:not(:focus-visible)) {
    outline: 5px dashed #f0301c;
    outline-offset: -2px;
  }
  @media (max-width: 1099px) and (min-height: 501px), (max-width: 659px) {
    .editor {
      grid-template: 'table' minmax(0, 1fr) 'sheet' auto / 100%;
    }
    /* An open sheet lies over the table, which keeps its size. */
    .editor:has(:global(.sheet.open)) {
      grid-template-rows: minmax(0, 1fr) 53px;
    }
  }
</style>
