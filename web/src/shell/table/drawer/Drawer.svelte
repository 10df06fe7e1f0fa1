<!-- The log, and the chat where there is someone to talk to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { t } from '../../i18n';

  interface Props {
    tab: 'log' | 'chat' | null;
    tabs: ('log' | 'chat')[];
    children: Snippet;
  }

  let { tab = $bindable(), tabs, children }: Props = $props();
</script>

<aside aria-label={t(`${tab ?? 'log'}.title`)}>
  <div class="tab-bar">
    {#each tabs as name (name)}
      <button class="tab" aria-pressed={tab === name} onclick={() => (tab = name)}>
        {t(`${name}.title`)}
      </button>
    {/each}
    <button class="btn quiet icon" aria-label={t('common.close')} onclick={() => (tab = null)}>
      <Close />
    </button>
  </div>
  {@render children()}
</aside>

<style>
  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    background: var(--surface);
  }
  .tab {
    min-height: 44px;
    padding-inline: var(--space-3);
  }
  .icon {
    margin-left: auto;
  }
</style>
