<!-- How a player is told of their games while no tab is open. -->
<script lang="ts">
  import AccountFrame from '../account/AccountFrame.svelte';
  import { api, reply } from '../api/client';
  import { attempt } from '../api/problems';
  import { t } from '../i18n';
  import ChannelCard from './ChannelCard.svelte';
  import MailCard from './MailCard.svelte';
  import { offer } from './offer.svelte';
  import type { Ways } from './push';
  import PushCard from './PushCard.svelte';

  let ways = $state.raw<Ways>();
  const load = async () => (ways = await reply(api.GET('/api/v1/me/notices')));

  /** The mail's link is opened in another tab or app, and then its reader comes back here. */
  function returned(): void {
    if (!document.hidden && ways?.mail.address && !ways.mail.confirmed) void attempt(load);
  }

  void attempt(load);
  $effect(() => ways && offer.follow(ways));
</script>

<svelte:window onfocus={returned} />
<svelte:document onvisibilitychange={returned} />

<AccountFrame>
  <p>{t('notices.intro')}</p>
  {#if ways}
    <PushCard bind:ways />
    <MailCard bind:ways />
    <ChannelCard bind:ways />
  {/if}
</AccountFrame>
