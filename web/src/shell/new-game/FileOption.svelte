<!-- An option that is a file: it is chosen or pasted, and can then be corrected in place. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Remove from '~icons/lucide/x';
  import { attempt } from '../api/problems';
  import { readText, saveFile } from '../files';
  import type { OptionValue } from '../game';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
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

<fieldset class="field">
  <legend>{label}</legend>
  <div class="button-row">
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
  {#if value !== null}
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
