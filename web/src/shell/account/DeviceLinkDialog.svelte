<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import { toast } from '../widgets/popups.svelte';
  import JoinLinkDialog from './JoinLinkDialog.svelte';

  const LOOK_EVERY_MS = 3000;

  let { onclose, children }: { onclose: () => void; children?: Snippet } = $props();

  // A used link is dead, so its QR code must not stay on the screen.
  onMount(() => {
    let known: string[] | undefined;
    let open = true;
    async function look(): Promise<void> {
      // A look that fails is made up for by the next.
      const found = await reply(api.GET('/api/v1/me/devices')).catch(() => null);
      if (!found || !open) return;
      const ids = found.devices.map(({ id }) => id);
      known ??= ids;
      if (ids.every((id) => known!.includes(id))) return;
      toast(t('devices.added'));
      onclose();
    }
    void look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => {
      open = false;
      clearInterval(timer);
    };
  });
</script>

<JoinLinkDialog
  title={t('devices.add')}
  text={t('join-link.warning')}
  label={t('seat-link.label')}
  make={() => reply(api.POST('/api/v1/me/links'))}
  {onclose}
  {children}
/>
