<!-- For a table in a list: the time left for its turn or, before the start, what its clock is. -->
<script lang="ts">
  import Timer from '~icons/lucide/timer';
  import { isOver } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import { t } from '../i18n';
  import { isLow, secondsLeft, skewOf } from './time';
  import { countdown, ruleText } from './words';

  let { table }: { table: TableInfo } = $props();
  const clock = $derived(isOver(table) ? null : table.clock);
  const skew = $derived(skewOf(table));
  const left = $derived(
    clock && clock.running !== null ? secondsLeft(clock, clock.running, skew) : null,
  );
</script>

{#if clock}
  <span class={{ low: left !== null && isLow(clock, left) }} data-time-left>
    <Timer />
    {#if clock.paused}{t('clock.paused')}
    {:else if left === null}{ruleText(clock)}
    {:else if left}{t('clock.left', { time: countdown(left) })}
    {:else}{t('clock.out')}{/if}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .low {
    color: var(--danger);
    font-weight: 700;
  }
</style>
