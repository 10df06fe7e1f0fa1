<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import JoinLinkDialog from './JoinLinkDialog.svelte';

  let { onclose, children }: { onclose: () => void; children?: Snippet } = $props();
</script>

<JoinLinkDialog
  title={t('devices.add')}
  text={t('join-link.warning')}
  label={t('seat-link.label')}
  make={() => reply(api.POST('/api/v1/me/links'))}
  {onclose}
  {children}
/>
