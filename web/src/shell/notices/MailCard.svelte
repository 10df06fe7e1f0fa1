<script lang="ts">
  import Envelope from '~icons/lucide/mail';
  import { api, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import { language, t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import Form from '../widgets/Form.svelte';
  import { toast } from '../widgets/popups.svelte';
  import type { Ways } from './push';
  import WayCard from './WayCard.svelte';

  let { ways = $bindable() }: { ways: Ways } = $props();
  let typed = $state('');
  const { offered, address, confirmed } = $derived(ways.mail);
  const status = $derived(
    !offered ? 'unavailable' : confirmed ? 'on' : address ? 'waiting' : 'off',
  );

  async function ask(to: string): Promise<void> {
    const body = { address: to, language: language.locale };
    ways = await reply(api.PUT('/api/v1/me/notices/mail', { body }));
    if (!ways.mail.confirmed) toast(t('notices.mail.link-sent'));
  }

  async function remove(): Promise<void> {
    typed = address ?? '';
    const params = { path: { way: 'mail' as const } };
    ways = await reply(api.DELETE('/api/v1/me/notices/{way}', { params }));
  }
</script>

<WayCard
  way="mail"
  Icon={Envelope}
  {status}
  text={t(`notices.mail.${status}`, { address, operator: server.info.operator })}
  testable={status === 'on'}
>
  {#snippet fields(trying)}
    {#if status === 'off'}
      <Form send={trying(() => ask(typed))} class="field">
        <label for="mail-address">{t('notices.mail.address')}</label>
        <div class="button-row">
          <input
            id="mail-address"
            class="input"
            inputmode="email"
            autocomplete="email"
            autocapitalize="off"
            spellcheck="false"
            maxlength="400"
            required
            bind:value={typed}
          />
          <button class="btn primary" data-action="on">{t('notices.mail.send-link')}</button>
        </div>
      </Form>
    {/if}
  {/snippet}
  {#snippet buttons(trying)}
    {#if status === 'waiting'}
      <Action run={trying(() => ask(address!))}>{t('notices.mail.send-again')}</Action>
    {/if}
    {#if address}
      <Action data-action="off" run={trying(remove)}>
        {t(status === 'waiting' ? 'notices.mail.change' : 'notices.turn-off')}
      </Action>
    {/if}
  {/snippet}
</WayCard>

<style>
  input {
    flex: 1 1 14rem;
  }
</style>
