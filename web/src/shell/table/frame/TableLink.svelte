<script lang="ts">
  import { server } from '../../api/server.svelte';
  import type { TableInfo } from '../../api/types';
  import { t } from '../../i18n';
  import ShareLink from '../../widgets/ShareLink.svelte';

  let { table }: { table: TableInfo } = $props();
</script>

<div class="v-stack">
  <ShareLink
    label={t(table.status === 'waiting' ? 'share.invite' : 'share.watch')}
    url="{server.info.base_url}/table/{table.id}"
    qr="/api/v1/tables/{table.id}/qr.svg"
  />
  {#if !server.info.shared}<p class="muted">{t('share.not-shared')}</p>{/if}
</div>
