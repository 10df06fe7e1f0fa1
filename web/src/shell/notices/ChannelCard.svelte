<script lang="ts">
  import Megaphone from '~icons/lucide/megaphone';
  import { api, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import { language, t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import type { Ways } from './push';
  import WayCard from './WayCard.svelte';

  let { ways = $bindable() }: { ways: Ways } = $props();
  const { offered, on, service, delay } = $derived(ways.channel);
  const { operator } = $derived(server.info);

  async function toggle(): Promise<void> {
    ways = await reply(
      on
        ? api.DELETE('/api/v1/me/notices/{way}', { params: { path: { way: 'channel' } } })
        : api.PUT('/api/v1/me/notices/channel', { body: { language: language.locale } }),
    );
  }
</script>

<WayCard
  way="channel"
  Icon={Megaphone}
  status={!offered ? 'unavailable' : on ? 'on' : 'off'}
  text={offered
    ? t('notices.channel.text', { service, minutes: Math.ceil(delay / 60) })
    : t('notices.channel.unavailable', { operator })}
  testable={offered && operator}
>
  {#snippet buttons(trying)}
    {#if offered}
      <Action class={{ primary: !on }} data-action={on ? 'off' : 'on'} run={trying(toggle)}>
        {t(on ? 'notices.turn-off' : 'notices.turn-on')}
      </Action>
    {/if}
  {/snippet}
</WayCard>
