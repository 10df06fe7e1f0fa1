<!-- The operator's button that lets a player back in. -->
<script lang="ts">
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import JoinLinkDialog from './JoinLinkDialog.svelte';

  let { player, name }: { player: string; name: string } = $props();
  let open = $state(false);

  const make = () =>
    reply(api.POST('/api/v1/players/{player}/recovery', { params: { path: { player } } }));
</script>

<button class="btn" data-action="recover" onclick={() => (open = true)}>
  {t('recovery.title')}
</button>

{#if open}
  <JoinLinkDialog
    title={t('recovery.title')}
    text={t('recovery.warning', { name })}
    label={t('recovery.label', { name })}
    {make}
    onclose={() => (open = false)}
  />
{/if}
