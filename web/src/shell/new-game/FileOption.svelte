<!-- An option that is a file: one that is kept, or one chosen or pasted, which can be corrected in place. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import Pencil from '~icons/lucide/pencil';
  import Remove from '~icons/lucide/x';
  import { attempt } from '../api/problems';
  import type { KeptFile } from '../api/types';
  import { readText, saveFile } from '../files';
  import type { OptionValue } from '../game';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import { Shelf } from '../option-files/shelf.svelte';
  import { queryValue, route } from '../router.svelte';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import FileButton from '../widgets/FileButton.svelte';

  let {
    game,
    name,
    label,
    value = $bindable(),
  }: { game: string; name: string; label: string; value: OptionValue } = $props();
  let fileName = $state('');
  let text = $state('');
  const example = $derived(gameBox(game)?.examples?.[name]);
  const shelf = untrack(() => new Shelf(game, name));
  const kept = $derived(text ? undefined : shelf.all.find((file) => file.text === value));

  // A shared deal, like a position being edited, comes with its own options.
  onMount(() => {
    const isFresh = route.parts[0] === 'new' && !queryValue('seed');
    void attempt(async () => {
      await shelf.load();
      if (isFresh && value === null) value = shelf.usual?.text ?? null;
      else if (typeof value === 'string' && !kept) text = value;
    });
  });

  function choose(file: KeptFile | null | undefined): void {
    type('');
    shelf.usual = file ?? null;
    value = file?.text ?? null;
  }

  function nameOf(file: KeptFile | null | undefined): string {
    if (!file) return t(`${game}.option.${name}.auto`);
    return file === shelf.default ? t('files.default', { name: file.name }) : file.name;
  }

  async function read(file: File): Promise<void> {
    value = text = await readText(file);
    fileName = file.name;
  }

  function type(typed: string): void {
    text = typed;
    value = typed.trim() ? typed : null;
    if (value === null) fileName = '';
  }
</script>

{#if shelf.all.length}
  <Choice
    label={t('files.kept')}
    values={[null, ...shelf.all]}
    text={nameOf}
    bind:value={() => (value === null ? null : kept), choose}
  />
{/if}
<fieldset class="field">
  <legend>{label}</legend>
  <div class="button-row">
    <a class="btn" href="/board/{game}" data-action="draw"><Pencil />{t('files.title')}</a>
    <FileButton label={t('option.choose-file')} onpick={(file) => attempt(() => read(file))} />
    {#if example}
      <Action
        class="quiet"
        run={async () => saveFile(`${game}-${name}.txt`, new Blob([await example()]))}
      >
        <Download />{t('option.example')}
      </Action>
    {/if}
  </div>
  <textarea
    class="input"
    rows={text ? 12 : 2}
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    aria-label={label}
    placeholder={t('option.paste')}
    bind:value={() => text, type}></textarea>
  {#if value !== null && !kept}
    <div class="file">
      <span>{fileName || t('option.pasted')}</span>
      <button
        type="button"
        class="btn quiet icon"
        aria-label={t('option.remove-file')}
        onclick={() => type('')}
      >
        <Remove />
      </button>
    </div>
  {/if}
</fieldset>

<style>
  textarea {
    width: 100%;
    padding-block: var(--space-2);
    resize: vertical;
  }
  textarea:not(:placeholder-shown) {
    font-family: ui-monospace, monospace;
  }
  .file {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
</style>
