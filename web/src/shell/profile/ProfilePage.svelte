<script lang="ts">
  import AccountFrame from '../account/AccountFrame.svelte';
  import { api, reply } from '../api/client';
  import Await from '../page/Await.svelte';
  import Profile from './Profile.svelte';

  const load = () =>
    Promise.all([reply(api.GET('/api/v1/me/statistics')), reply(api.GET('/api/v1/record'))]);
</script>

<Await {load}>
  {#snippet children([{ games }, { lines }])}
    <AccountFrame><Profile {games} {lines} /></AccountFrame>
  {/snippet}
</Await>
