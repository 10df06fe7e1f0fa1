<!-- The header and footer round every page but a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Gear from '~icons/lucide/settings';
  import AccountLink from '../account/AccountLink.svelte';
  import { t } from '../i18n';
  import Dialog from '../widgets/Dialog.svelte';
  import BackupWarning from './BackupWarning.svelte';
  import LanguagePicker from './LanguagePicker.svelte';
  import Settings from './Settings.svelte';

  let {
    title,
    width = '68rem',
    children,
  }: { title?: string; width?: string; children: Snippet } = $props();
  let adjusting = $state(false);
</script>

<svelte:head><title>{title ? `${title} · ` : ''}Meeplehall</title></svelte:head>

<div class="page">
  <header>
    <a class="brand" href="/"><img src="/icon.svg" alt="" width="34" height="34" />Meeplehall</a>
    <LanguagePicker />
    <AccountLink />
    <button
      class="btn quiet icon"
      data-action="settings"
      aria-label={t('settings.title')}
      onclick={() => (adjusting = true)}
    >
      <Gear />
    </button>
  </header>
  <main
    class="v-stack"
    style:max-width={width}
    tabindex="-1"
    {@attach (main) => main.focus({ preventScroll: true })}
  >
    <BackupWarning />
    {@render children()}
  </main>
  <footer class="muted">
    <span>{t('nav.fan-project')}</span>
    <a href="/credits">{t('credits.title')}</a>
  </footer>
</div>

{#if adjusting}
  <Dialog title={t('settings.title')} onclose={() => (adjusting = false)}><Settings /></Dialog>
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    --edge: max(env(safe-area-inset-left), env(safe-area-inset-right));
    background: radial-gradient(
      70rem 26rem at 50% 0,
      color-mix(in srgb, var(--gold) 16%, transparent),
      transparent
    );
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 56px;
    padding-inline: max(var(--space-3), var(--edge), 50vw - 33rem);
    border-bottom: 2px solid var(--gold);
    background: var(--bar);
    color: var(--on-bar);
    --focus: var(--gold);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 44px;
    margin-right: auto;
    color: inherit;
    font: 700 1.35rem var(--font-display);
    text-decoration: none;
  }
  main {
    flex: 1;
    gap: var(--space-5);
    width: 100%;
    margin-inline: auto;
    padding: var(--space-5) max(var(--space-4), var(--edge));
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-3);
    padding: var(--space-4) max(var(--space-4), var(--edge));
    padding-bottom: max(var(--space-4), env(safe-area-inset-bottom));
    text-align: center;
  }
  footer a {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
  }
</style>
