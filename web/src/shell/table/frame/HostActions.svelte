<script lang="ts">
  import { api, atTable, reply } from '../../api/client';
  import { deleteTable, isOver, mayDelete } from '../../api/tables';
  import { t } from '../../i18n';
  import ChangeListing from '../../lobby/ChangeListing.svelte';
  import { navigate } from '../../router.svelte';
  import Action from '../../widgets/Action.svelte';
  import { confirm } from '../../widgets/popups.svelte';
  import type { Session } from '../session/session.svelte';

  let { session }: { session: Session } = $props();
  const request = $derived({ params: atTable(session.table.id) });

  async function abandon(): Promise<void> {
    const action = t('host.abandon');
    if (await confirm({ title: action, text: t('host.abandon-question'), action, danger: true }))
      session.adopt(await reply(api.POST('/api/v1/tables/{table_id}/abandon', request)));
  }

  async function remove(): Promise<void> {
    if (await deleteTable(session.table)) navigate('/', { replace: true });
  }
</script>

{#if session.table.you.host}
  <ChangeListing {session} />
  {#if session.table.status !== 'waiting' && !isOver(session.table)}
    <Action class="danger" data-action="abandon" run={abandon}>{t('host.abandon')}</Action>
  {/if}
  {#if mayDelete(session.table)}<Action class="danger" data-action="delete" run={remove}>
      {t('host.delete')}
    </Action>{/if}
{/if}
