<!-- Where the analysis board's parts go: a column beside the table, or tabs above it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Shut from '~icons/lucide/chevron-up';
  import { t } from '../i18n';
  import { coachAbove } from '../table/coach/coach';

  type Tab = 'plans' | 'actions' | 'branches';

  interface Props extends Record<Tab | 'outlook' | 'stepper' | 'follow', Snippet> {
    /** Above the table all can be shut, to leave it the screen. */
    tab: Tab | null;
  }

  let { tab = $bindable(), outlook, stepper, follow, ...parts }: Props = $props();
  const above = $derived(coachAbove.current);
  const low = new MediaQuery('(max-height: 560px)');
  /** Whether the branches have a tab, for want of room beside the plans. */
  const tight = $derived(above || low.current);
  const tabs = $derived<Tab[]>(tight ? ['plans', 'actions', 'branches'] : ['plans', 'actions']);
  const shown = $derived(tab && tabs.includes(tab) ? tab : above ? null : 'plans');
</script>

<div class={['analysis', { above, tight }]} data-analysis>
  {@render outlook()}
  <div class="tab-bar">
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
  {#if !tight}
    <h2>{t('analysis.branches')}</h2>
    <div class="part branches">{@render parts.branches()}</div>
  {/if}
  {#if !above}<div class="foot">{@render follow()}{@render stepper()}</div>{/if}
</div>

<style>
  .analysis {
    display: grid;
    grid-template: auto auto minmax(6rem, 1fr) auto fit-content(22%) auto / minmax(0, 1fr);
    height: 100%;
    font-size: var(--text-sm);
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
  .foot {
    padding: var(--space-2);
    background: var(--surface);
  }
  .foot {
    display: grid;
    gap: var(--space-1);
  }
  .tight {
    grid-template-rows: auto auto minmax(0, 1fr) auto;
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
