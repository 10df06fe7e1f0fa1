<!-- A whole page that needs something loaded first; on failure it says why and can try again. -->
<script lang="ts" generics="Value">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../i18n';
  import FaultPage from './FaultPage.svelte';

  let { load, children }: { load: () => Promise<Value>; children: Snippet<[Value]> } = $props();
  const loading = untrack(() => load());
</script>

{#await loading}
  <main aria-busy="true">
    <img src="/icon.svg" alt={t('common.loading')} width="64" height="64" />
  </main>
{:then value}
  {@render children(value)}
{:catch error}
  <FaultPage {error} />
{/await}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
  }
  img {
    animation: breathe 1s ease-in-out infinite alternate;
  }
  @keyframes breathe {
    from {
      opacity: 0;
    }
  }
</style>
