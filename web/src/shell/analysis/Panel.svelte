<!-- Where the analysis board's parts go: a column beside the table, or tabs above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Shut from '~icons/lucide/chevron-up';
  import { t } from '../i18n';
  import { coachAbove } from '../table/coach/coach';

  type Tab = 'plans' | 'actions' | 'branches';

  interface Props extends Record<Tab | 'outlook' | 'stepper', Snippet> {
    /** Above the table all can be shut, to leave it the screen. */
    tab: Tab | null;
  }

  let { tab = $bindable(), outlook, stepper, ...parts }: Props = $props();
  const above = $derived(coachAbove.current);
  const tabs = $derived<Tab[]>(above ? ['plans', 'actions', 'branches'] : ['plans', 'actions']);
  const shown = $derived(above || tab === 'actions' ? tab : 'plans');
</script>

<div class={['analysis', { above }]} data-analysis>
  {@render outlook()}
  <div class="tabs">
    {#each tabs as name (name)}
      <button
        class="tab"
        data-part={name}
        aria-pressed={shown === name}
        onclick={() => (tab = above && tab === name ? null : name)}
      >
        {t(`analysis.${name}`)}{#if above && shown === name}<Shut />{/if}
      </button>
    {/each}
    {#if above}<div class="stepper">{@render stepper()}</div>{/if}
  </div>
  {#if shown}
    {#key shown}<div class="part">{@render parts[shown]()}</div>{/key}
  {/if}
  {#if !above}
    <h2>{t('analysis.branches')}</h2>
    <div class="part branches">{@render parts.branches()}</div>
    <div class="stepper">{@render stepper()}</div>
  {/if}
</div>

<style>
  .analysis {
    display: grid;
    grid-template: auto auto minmax(6rem, 5fr) auto minmax(4rem, 2fr) auto / minmax(0, 1fr);
    height: 100%;
    font-size: var(--text-sm);
  }
  .tabs {
    display: flex;
    align-items: center;
    padding-inline: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .tab {
    display: flex;
    align-items: center;
    min-height: var(--target);
    padding: 0 var(--space-2);
    color: var(--ink-soft);
    font-weight: 600;
    outline-offset: -3px;
    white-space: nowrap;
  }
  .tab[aria-pressed='true'] {
    color: var(--ink);
    box-shadow: inset 0 -3px var(--accent);
  }
  .part {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
    padding: var(--space-2);
    overflow-y: auto;
  }
  h2 {
    padding: var(--space-2) var(--space-3) 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font: 600 var(--text-sm) var(--font);
  }
  .branches,
  .analysis > .stepper {
    padding: var(--space-2);
    background: var(--surface);
  }
  .above {
    grid-template-rows: none;
    height: auto;
  }
  .above .stepper {
    margin-left: auto;
  }
  /* Of one height, so that the table stays still while the search comes and goes. */
  .above .part {
    height: min(11.5rem, 34dvh - 94px);
    padding: var(--space-1) var(--space-2);
  }
</style>
