<!-- The heading and the tabs that a player's own pages share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Bell from '~icons/lucide/bell-ring';
  import Chart from '~icons/lucide/chart-line';
  import User from '~icons/lucide/circle-user-round';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
  import { route } from '../router.svelte';
  import { me } from './me.svelte';

  const PAGES = [
    ['profile', Chart],
    ['account', User],
    ['notices', Bell],
  ] as const;

  let { children }: { children: Snippet } = $props();
  // The solo record's old address leads to the profile.
  const shown = route.parts[0].replace('record', 'profile');
</script>

<PageLayout title={t(`${shown}.title`)} width="42rem">
  <div class="v-stack">
    <h1>{me.name ?? t('account.yours')}</h1>
    <nav aria-label={t('account.yours')}>
      {#each PAGES as [page, Icon] (page)}
        <a href="/{page}" data-page={page} aria-current={page === shown ? 'page' : undefined}>
          <Icon />{t(`${page}.title`)}
        </a>
      {/each}
    </nav>
  </div>
  {@render children()}
</PageLayout>

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  nav {
    display: flex;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  a {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--target);
    border-radius: 8px;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  a:hover {
    background: var(--surface);
  }
  a[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
