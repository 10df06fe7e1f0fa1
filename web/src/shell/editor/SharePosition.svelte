<script lang="ts">
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import { addressOf, type Spot } from '../scratch/spot';
  import Dialog from '../widgets/Dialog.svelte';
  import ShareLink from '../widgets/ShareLink.svelte';

  let { path, spot, onclose }: { path: string; spot: Spot; onclose: () => void } = $props();
  const pages = $derived({ analysis: '/analysis', editor: path });
</script>

<Dialog title={t('editor.share')} {onclose}>
  <div class="v-stack">
    {#each Object.entries(pages) as [name, page] (name)}
      {#await addressOf(page, spot) then address}
        <ShareLink label={t(`editor.link.${name}`)} url={server.info.base_url + address} />
      {/await}
    {/each}
    <p class="muted">{t(server.info.shared ? 'editor.link.help' : 'share.not-shared')}</p>
  </div>
</Dialog>
