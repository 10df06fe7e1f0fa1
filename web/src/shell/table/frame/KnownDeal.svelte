<!-- Says how someone could know the hidden cards, where they could. -->
<script lang="ts">
  import Seen from '~icons/lucide/scan-eye';
  import type { TableInfo } from '../../api/types';
  import { t } from '../../i18n';

  let { table }: { table: TableInfo } = $props();
</script>

{#if table.known_deal}
  <p class="muted" data-known-deal>
    <span class="badge"><Seen />{t(`deal.${table.known_deal}`)}</span>
    {t(`deal.${table.known_deal}-warning`)}
  </p>
{/if}

<style>
  .badge {
    margin-right: var(--space-1);
    vertical-align: middle;
  }
</style>
