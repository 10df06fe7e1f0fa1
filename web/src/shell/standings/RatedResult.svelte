<!-- What the end of a rated game means for the standings. -->
<script lang="ts">
  import type { TableInfo } from '../api/types';
  import { t } from '../i18n';
  import { isRated } from './rated';

  let { table }: { table: TableInfo } = $props();
</script>

{#if isRated(table)}
  <p class="muted">
    {t('rated.counts')}
    <a href="/standings?game={table.game}" data-action="standings">{t('rated.see')}</a>
  </p>
{:else if table.rated}
  <p class="muted">
    {t('rated.void')}
    {#if table.unrated}{t('error.cannot-be-rated', { reason: table.unrated })}{/if}
  </p>
{/if}
