<script lang="ts">
  import Download from '~icons/lucide/download';
  import Remove from '~icons/lucide/x';
  import { Refusal } from '../api/client';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { decodeText, saveFile } from '../files';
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
  const example = $derived(gameBox(game)?.examples?.[name]);

  async function read(file: File): Promise<void> {
    if (file.size > server.info.limits.body_bytes) throw new Refusal('too-large');
    value = decodeText(new Uint8Array(await file.arrayBuffer()));
    fileName = file.name;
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
  {#if value !== null}
    <div class="file">
      <span>{fileName}</span>
      <button
        type="button"
        class="btn quiet icon"
        aria-label={t('option.remove-file')}
        onclick={() => (value = null)}
      >
        <Remove />
      </button>
    </div>
  {/if}
</fieldset>

<style>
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
