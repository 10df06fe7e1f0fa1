<!-- Tells someone who waits for other people that they need not keep the tab open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Bell from '~icons/lucide/bell-ring';
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import { offer } from './offer.svelte';

  onMount(() => {
    if (offer.state === 'declined') return;
    // Nobody asked for it, so a failure is not shown.
    reply(api.GET('/api/v1/me/notices')).then(
      (ways) => offer.follow(ways),
      () => {},
    );
  });
</script>

{#if offer.state === 'open'}
  <aside class="panel" data-notices-offer>
    <p><Bell />{t('notices.offer.text')}</p>
    <div class="button-row">
      <a class="btn" href="/notices">{t('notices.offer.accept')}</a>
      <button class="btn quiet" data-action="no-notices" onclick={offer.decline}>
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
