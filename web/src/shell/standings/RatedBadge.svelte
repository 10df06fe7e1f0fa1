<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import type { TableInfo } from '../api/types';
  import { t } from '../i18n';
  import { isRated } from './rated';

  let { table }: { table: TableInfo } = $props();
</script>

{#if isRated(table)}<span class="badge" data-rated>
    <Trophy /><span>{t('rated.badge')}</span>
  </span>{/if}
