<!-- Tells someone who waits for other people that they need not keep the tab open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Bell from '~icons/lucide/bell-ring';
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import { recall, remember } from '../storage';
  import { pushObstacle } from './push';

  const DECLINED = 'notices-declined';

  let shown = $state(false);

  async function worthOffering(): Promise<boolean> {
    if (recall(DECLINED, false)) return false;
    const { push, mail, channel } = await reply(api.GET('/api/v1/me/notices'));
    const possible = [null, 'install'].includes(pushObstacle()) || mail.offered || channel.offered;
    return possible && !(push.on || mail.confirmed || channel.on);
  }

  function decline(): void {
    remember(DECLINED, true);
    shown = false;
  }

  onMount(async () => {
    shown = await worthOffering().catch(() => false);
  });
</script>

{#if shown}
  <aside class="panel" data-notices-offer>
    <p><Bell />{t('notices.offer.text')}</p>
    <div class="button-row">
      <a class="btn" href="/notices" data-action="notices">{t('notices.offer.accept')}</a>
      <button class="btn quiet" data-action="no-notices" onclick={decline}>
        {t('notices.offer.decline')}
      </button>
    </div>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-3);
  }
  p {
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: var(--space-3);
  }
  p > :global(svg) {
    flex: none;
    color: var(--accent);
    font-size: var(--text-lg);
  }
</style>
