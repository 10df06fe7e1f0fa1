<!-- A private link to a seat. A host's own may carry the host's tools too. -->
<script lang="ts">
  import type { Link } from '../../api/types';
  import { t } from '../../i18n';
  import Dialog from '../../widgets/Dialog.svelte';
  import ShareLink from '../../widgets/ShareLink.svelte';

  interface Props {
    link: Link;
    hostLink?: Link;
    /** The player to send it to, if the seat is not one's own. */
    who?: string;
    onclose: () => void;
  }

  let { link, hostLink, who, onclose }: Props = $props();
  let hosting = $state(true);
  const shown = $derived((hosting && hostLink) || link);
</script>

<Dialog title={t('seat-link.title')} {onclose}>
  <div class="v-stack">
    <p>{who ? t('seat-link.pass-on', { who }) : t('seat-link.warning')}</p>
    {#if hostLink}
      <label class="check">
        <input type="checkbox" bind:checked={hosting} />{t('seat-link.hosting')}
      </label>
    {/if}
    <ShareLink label={t('seat-link.label')} url={shown.url} qr={shown.qr} />
  </div>
</Dialog>
