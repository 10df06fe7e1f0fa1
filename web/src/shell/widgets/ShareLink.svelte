<script lang="ts">
  import Copy from '~icons/lucide/copy';
  import { t } from '../i18n';
  import { toast } from './popups.svelte';

  let { label, url, qr }: { label: string; url: string; qr?: string } = $props();
  const id = $props.id();
  let input: HTMLInputElement;

  async function copy(): Promise<void> {
    input.select();
    // Plain HTTP has no `navigator.clipboard`.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    toast(t(copied || document.execCommand('copy') ? 'share.copied' : 'share.copy-by-hand'));
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="link">
    <input
      {id}
      class="input"
      readonly
      value={url}
      bind:this={input}
      onfocus={() => input.select()}
    />
    <button type="button" class="btn" onclick={copy}><Copy />{t('share.copy')}</button>
  </div>
  {#if qr}<img src={qr} alt={t('share.qr')} width="184" height="184" />{/if}
</div>

<style>
  .link {
    display: flex;
    gap: var(--space-2);
    min-width: 0;
  }
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  img {
    margin: var(--space-3) auto 0;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: #fff;
    box-shadow: var(--shadow-1);
  }
</style>
