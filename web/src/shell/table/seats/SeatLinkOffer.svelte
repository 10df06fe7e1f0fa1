<!-- A private link takes its seat only after a click, since chat apps open links by themselves. -->
<script lang="ts">
  import { api, reply } from '../../api/client';
  import { t } from '../../i18n';
  import { dropFragment, fragmentValue } from '../../router.svelte';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { Session } from '../session/session.svelte';

  let { session }: { session: Session } = $props();
  const key = $derived(fragmentValue('key'));

  async function adopt(): Promise<void> {
    await reply(api.POST('/api/v1/adopt', { body: { key: key! } }));
    dropFragment();
    session.watch(null);
  }
</script>

{#if key}
  <Dialog title={t('seat-link.title')} onclose={dropFragment}>
    <div class="v-stack">
      <p>{t('seat-link.offer')}</p>
      <p class="muted">{t('seat-link.maker')}</p>
    </div>
    {#snippet actions()}
      <button class="btn" onclick={dropFragment}>{t('seat-link.watch')}</button>
      <Action class="primary" data-action="adopt" run={adopt}>{t('seat-link.take')}</Action>
    {/snippet}
  </Dialog>
{/if}
