<!-- The way from the site's header to the account page. -->
<script lang="ts">
  import User from '~icons/lucide/circle-user-round';
  import { t } from '../i18n';
  import { me } from './me.svelte';

  const label = $derived(me.name ? t('account.of', { name: me.name }) : t('account.title'));
</script>

{#if me.id}
  <a class="btn quiet" href="/account" data-action="account" aria-label={label}>
    <User /><span>{me.name ?? t('account.title')}</span>
  </a>
{/if}

<style>
  a > :global(svg) {
    font-size: var(--text-md);
  }
  span {
    max-width: 10rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (width < 40rem) {
    a {
      padding: 0;
    }
    span {
      display: none;
    }
  }
</style>
