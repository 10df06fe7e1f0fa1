<!-- Where a player came, by the table's result, which counts resignations. -->
<script lang="ts">
  import type { TableInfo } from '../../api/types';
  import { t } from '../../i18n';

  let { table, index }: { table: TableInfo; index: number } = $props();
  const place = $derived(table.result?.places[index]);
</script>

{#if place}<span data-place={place}>{t('score.place', { place })}</span>{/if}
{#if table.seats[index]?.resigned}<small data-resigned>{t('seat.resigned')}</small>{/if}

<style>
  span {
    font-weight: 700;
    white-space: nowrap;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
