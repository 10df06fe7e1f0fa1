<script lang="ts">
  import { api, reply } from '../api/client';
  import { attempt } from '../api/problems';
  import type { components } from '../api/schema';
  import AccountFrame from './AccountFrame.svelte';
  import DataSection from './DataSection.svelte';
  import DevicesSection from './DevicesSection.svelte';
  import NameSection from './NameSection.svelte';
  import SignInSection from './SignInSection.svelte';

  let ways = $state.raw<components['schemas']['Devices'] | null>(null);

  async function refresh(): Promise<void> {
    ways = (await attempt(() => reply(api.GET('/api/v1/me/devices')))) ?? ways;
  }

  void refresh();
</script>

<AccountFrame>
  <NameSection />
  {#if ways}
    <DevicesSection devices={ways.devices} canSignIn={ways.sign_in !== null} {refresh} />
    <SignInSection name={ways.sign_in} {refresh} />
    <DataSection />
  {/if}
</AccountFrame>
