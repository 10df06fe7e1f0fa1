<!-- A link that makes a device some player's. It can be made again, as it is good only once. -->
<script lang="ts">
  import { onDestroy, onMount, type Snippet } from 'svelte';
  import { attempt } from '../api/problems';
  import type { components } from '../api/schema';
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import ShareLink from '../widgets/ShareLink.svelte';

  type JoinLink = components['schemas']['JoinLink'];

  interface Props {
    title: string;
    text: string;
    label: string;
    make: () => Promise<JoinLink>;
    onclose: () => void;
    /** Further buttons. */
    children?: Snippet;
  }

  let { title, text, label, make, onclose, children }: Props = $props();
  let link = $state.raw<JoinLink | null>(null);
  let expired = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function renew(): Promise<JoinLink> {
    link = await make();
    expired = false;
    clearTimeout(timer);
    timer = setTimeout(() => (expired = true), link.seconds * 1000);
    return link;
  }

  onMount(async () => {
    if (!(await attempt(renew))) onclose();
  });
  onDestroy(() => clearTimeout(timer));
</script>

{#if link}
  <Dialog {title} {onclose}>
    <div class="v-stack">
      <p>{text}</p>
      {#if expired}
        <p class="fault" role="status">{t('join-link.expired')}</p>
      {:else}
        <ShareLink {label} url={link.url} qr={link.qr} />
        <p class="muted">{t('join-link.once')}</p>
      {/if}
      {#if !server.info.shared}<p class="muted">{t('share.not-shared')}</p>{/if}
    </div>
    {#snippet actions()}
      {@render children?.()}
      <Action data-action="new-link" run={renew}>{t('join-link.again')}</Action>
    {/snippet}
  </Dialog>
{/if}
