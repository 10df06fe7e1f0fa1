<!-- A game's editor for a file, with the ways to open, keep, download and play what it holds. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import { me } from '../account/me.svelte';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import type { GameInfo, KeptFile } from '../api/types';
  import { readText, saveFile } from '../files';
  import type { FileEditor } from '../game';
  import { t } from '../i18n';
  import { faultyLine, refusalText } from '../new-game/refusal';
  import PageLayout from '../page/PageLayout.svelte';
  import { navigate } from '../router.svelte';
  import { recall, remember } from '../storage';
  import Action from '../widgets/Action.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import { confirm, toast } from '../widgets/popups.svelte';
  import type { Shelf } from './shelf.svelte';

  interface Work {
    /** Of the player's file that it was opened from. */
    id?: string;
    name: string;
    drawing: unknown;
    /** The name and the text when it was opened or last kept. */
    kept: string;
  }

  const props: { game: GameInfo; option: string; editor: FileEditor; shelf: Shelf } = $props();
  const { game, option, editor, shelf } = untrack(() => ({ ...props }));
  const unsaved = `drawing.${game.name}.${me.id}`;
  const limit = server.info.limits.name;

  let work = $state<Work>();
  let fault = $state.raw<{ text: string; line?: string } | null>(null);
  let isSound = $state(true);
  const text = $derived(work ? editor.write(work.drawing) : '');
  const file = $derived({ name: work?.name.trim() || shelf.freshName, text });
  const changed = $derived(Boolean(work) && JSON.stringify(file) !== work?.kept);
  const isKept = $derived(shelf.own.some(({ id }) => id === work?.id));

  // Work that is not saved outlasts a reload, or a look at another page.
  $effect(() => void (work && remember(unsaved, changed ? work : {})));
  onMount(() => {
    const left = recall<Partial<Work>>(unsaved, {});
    if (left.drawing) work = left as Work;
    else void openKept(shelf.usual);
  });

  async function open(content: string | null, name: string, id?: string): Promise<void> {
    let drawing;
    try {
      drawing = await editor.read(content);
    } catch (error) {
      const line = faultyLine(game, { [option]: content }, error);
      fault = { text: refusalText(game, error), line };
      return;
    }
    const question = { title: t('files.unsaved'), text: t('files.unsaved-text'), danger: true };
    if (changed && !(await confirm({ ...question, action: t('files.discard') }))) return;
    fault = null;
    work = { id, name, drawing, kept: JSON.stringify({ name, text: editor.write(drawing) }) };
  }

  const openKept = (kept: KeptFile | null) =>
    open(kept?.text ?? null, kept?.name ?? shelf.freshName, kept?.id);

  async function openPicked(picked: File): Promise<void> {
    const name = [...picked.name.replace(/\.[^.]*$/, '').trim()].slice(0, limit).join('');
    await open(await readText(picked), name || shelf.freshName);
  }

  /** Runs a deed with the file, or leads to what is wrong with it. */
  const checked = (deed: () => Promise<unknown>) => async () => {
    if (isSound) await deed();
    else document.querySelector<HTMLElement>('main [data-file-fault]')?.focus();
  };

  async function save(): Promise<void> {
    const saved = file;
    const { id } = await shelf.keep(saved, isKept ? work!.id : undefined);
    Object.assign(work!, { id, name: saved.name, kept: JSON.stringify(saved) });
    toast(t('files.saved'));
  }

  async function play(): Promise<void> {
    await save();
    remember(unsaved, {});
    navigate(`/new/${game.name}`);
  }

  async function remove(): Promise<void> {
    const action = t('files.delete');
    if (!(await confirm({ title: file.name, text: t('files.delete-text'), action, danger: true })))
      return;
    await shelf.remove(work!.id!);
    work!.kept = JSON.stringify(file);
    await openKept(shelf.usual);
  }

  async function setDefault(to: typeof file | null): Promise<void> {
    await shelf.setDefault(to);
    toast(t(to ? 'files.default-set' : 'files.default-cleared'));
  }
</script>

<PageLayout title={t('files.title')} width="76rem">
  <div class="v-stack head">
    <h1>{t('files.title')}</h1>
    <p class="muted">{t(`${game.name}.file-editor.about`)}</p>
    <div class="button-row" role="group" aria-label={t('files.open')}>
      <strong>{t('files.open')}</strong>
      {#each [null, ...shelf.all] as kept (kept?.id)}
        <Action aria-pressed={Boolean(kept) && kept?.id === work?.id} run={() => openKept(kept)}>
          {#if !kept}{t(`${game.name}.option.${option}.auto`)}
          {:else if kept === shelf.default}{t('files.default', { name: kept.name })}
          {:else}<bdi>{kept.name}</bdi>{/if}
        </Action>
      {/each}
      <FileButton
        label={t('option.choose-file')}
        onpick={(picked) => attempt(() => openPicked(picked))}
      />
    </div>
    {#if fault}
      <p class="fault" role="alert">
        {fault.text}
        {#if fault.line}<code>{fault.line}</code>{/if}
      </p>
    {/if}
  </div>
  {#if work}
    <editor.Editor bind:drawing={work.drawing} oncheck={(sound) => (isSound = sound)} />
    <div class="panel v-stack">
      <label class="field">
        <span>{t('files.name-label')}</span>
        <input class="input" maxlength={limit} bind:value={work.name} />
      </label>
      <div class="button-row">
        <Action
          data-action="download"
          run={async () => saveFile(`${file.name}.txt`, new Blob([text]))}
        >
          <Download />{t('files.download')}
        </Action>
        {#if server.info.operator}
          <Action data-action="make-default" run={checked(() => setDefault(file))}>
            {t('files.make-default')}
          </Action>
          {#if shelf.default}
            <Action data-action="clear-default" run={() => setDefault(null)}>
              {t('files.clear-default')}
            </Action>
          {/if}
        {/if}
        {#if isKept}
          <Action class="danger" data-action="delete" run={remove}>{t('files.delete')}</Action>
        {/if}
      </div>
    </div>
    <div class="button-row deeds">
      <span class="muted" role="status">
        {#if !isSound}{t('files.faulty')}{:else if changed}{t('files.unsaved')}{/if}
      </span>
      <Action data-action="save" run={checked(save)}>{t('files.save')}</Action>
      <Action class="primary" data-action="play" run={checked(play)}>{t('files.play')}</Action>
    </div>
  {/if}
</PageLayout>

<style>
  .head {
    --gap: var(--space-2);
  }
  .deeds {
    position: sticky;
    bottom: 0;
    justify-content: end;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  .input {
    max-width: 24rem;
  }
</style>
