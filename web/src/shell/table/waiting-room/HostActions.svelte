<script lang="ts">
  import { api, atTable, reply } from '../../api/client';
  import { isOver } from '../../api/tables';
  import { t } from '../../i18n';
  import { navigate } from '../../router.svelte';
  import Action from '../../widgets/Action.svelte';
  import { confirm } from '../../widgets/notices.svelte';
  import type { Session } from '../session/session.svelte';

  let { session }: { session: Session } = $props();
  const request = $derived({ params: atTable(session.table.id) });

  const agreed = (action: 'abandon' | 'delete') =>
    confirm({
      title: t(`host.${action}`),
      text: t(`host.${action}-question`),
      action: t(`host.${action}`),
      danger: true,
    });

  async function abandon(): Promise<void> {
    if (await agreed('abandon'))
      session.adopt(await reply(api.POST('/api/v1/tables/{table_id}/abandon', request)));
  }

  async function remove(): Promise<void> {
    if (!(await agreed('delete'))) return;
    await reply(api.DELETE('/api/v1/tables/{table_id}', request));
    navigate('/', { replace: true });
  }
</script>

{#if session.table.you.host}
  {#if session.table.status !== 'waiting' && !isOver(session.table)}
    <Action class="danger" data-action="abandon" run={abandon}>{t('host.abandon')}</Action>
  {/if}
  <Action class="danger" data-action="delete" run={remove}>{t('host.delete')}</Action>
{/if}
