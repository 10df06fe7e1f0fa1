<!-- All time, this year, this month or two days. They are kept in the address, to be shared. -->
<script lang="ts">
  import { t } from '../i18n';
  import { queryValue, setQuery } from '../router.svelte';
  import Choice from '../widgets/Choice.svelte';
  import { usualPeriods } from './period';

  const ENDS = ['from', 'to'] as const;
  const usual = usualPeriods();

  let byDates = $state(false);
  const named = $derived(
    Object.keys(usual).find((name) => ENDS.every((end) => usual[name][end] === queryValue(end))),
  );
  const chosen = $derived(byDates ? 'dates' : (named ?? 'dates'));

  function choose(name: string): void {
    byDates = name === 'dates';
    if (!byDates) setQuery({ ...usual[name] });
  }

  function type(end: string, day: string): void {
    byDates = true;
    setQuery({ [end]: day });
  }
</script>

<div class="v-stack">
  <Choice
    label={t('period.label')}
    values={[...Object.keys(usual), 'dates']}
    text={(name) => t(`period.${name}`)}
    bind:value={() => chosen, choose}
  />
  {#if chosen === 'dates'}
    <div class="ends">
      {#each ENDS as end (end)}
        <label class="field">
          <span>{t(`period.${end}`)}</span>
          <input
            class="input"
            type="date"
            max="9998-12-31"
            bind:value={() => queryValue(end), (day) => type(end, day ?? '')}
          />
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .v-stack {
    --gap: var(--space-2);
  }
  .ends {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
