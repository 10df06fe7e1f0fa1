<!-- The host changes a table's title, and whether it is in the lobby. -->
<script lang="ts">
  import { api, atTable, reply } from '../api/client';
  import { attempt } from '../api/problems';
  import { t } from '../i18n';
  import type { Session } from '../table/session/session.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Form from '../widgets/Form.svelte';
  import { freeSeats } from './invitations';
  import ListingFields from './ListingFields.svelte';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  let draft = $state<{ title: string | null; listed: boolean } | null>(null);

  async function save(): Promise<void> {
    const request = { params: atTable(table.id), body: draft! };
    session.adopt(await reply(api.PATCH('/api/v1/tables/{table_id}', request)));
    draft = null;
  }
</script>

<button
  class="btn"
  data-action="listing"
  onclick={() => (draft = { title: table.title, listed: table.listed })}
>
  {t('listing.change')}
</button>

{#if draft}
  <Dialog title={t('listing.change')} onclose={() => (draft = null)}>
    <Form send={() => attempt(save)}>
      <ListingFields
        bind:title={draft.title}
        bind:listed={draft.listed}
        guests={freeSeats(table) > 0}
      />
      <button class="btn primary" data-action="save-listing">{t('listing.save')}</button>
    </Form>
  </Dialog>
{/if}
