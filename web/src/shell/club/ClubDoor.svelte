<!-- The operator closes the club, and sets the ways in. -->
<script lang="ts">
  import { api, reply } from '../api/client';
  import { attempt } from '../api/problems';
  import type { ClubInfo, ClubLink } from '../api/types';
  import { language, t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Form from '../widgets/Form.svelte';
  import { toast } from '../widgets/popups.svelte';
  import ShareLink from '../widgets/ShareLink.svelte';
  import { club } from './club.svelte';

  let { info }: { info: ClubInfo } = $props();
  let closed = $derived(info.closed);
  let password = $state('');
  let link = $state.raw<ClubLink | null>(null);
  const until = $derived(
    new Date((info.link_expires ?? 0) * 1000).toLocaleString(language.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
  );

  async function close(wanted: boolean): Promise<void> {
    closed = wanted;
    if ((await attempt(() => club.change({ closed: wanted }))) === null) closed = info.closed;
  }

  async function savePassword(): Promise<void> {
    await club.change({ password });
    password = '';
    toast(t('door.password-saved'));
  }

  async function makeLink(): Promise<void> {
    link = await reply(api.POST('/api/v1/club/link'));
    await club.refresh();
  }

  async function endLink(): Promise<void> {
    club.info = await reply(api.DELETE('/api/v1/club/link'));
    link = null;
  }
</script>

<section class="panel v-stack" data-door>
  <h2>{t('door.title')}</h2>
  <Choice
    label={t('door.who')}
    values={[false, true]}
    text={(value) => t(value ? 'club.members-only' : 'door.open')}
    bind:value={() => closed, close}
  />
  {#if closed}
    <p class="muted">{t('door.closed-help')}</p>
    <Form class="field" send={() => attempt(savePassword)}>
      <label for="club-password">{t('club.password')}</label>
      <div class="button-row">
        <input
          id="club-password"
          class="input"
          required
          pattern=".*\S.*"
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          placeholder={t(info.has_password ? 'door.password-new' : 'door.password-none')}
          bind:value={password}
        />
        <button class="btn" data-action="save-password">{t('listing.save')}</button>
        {#if info.has_password}
          <Action class="danger" run={() => club.change({ password: null })}>
            {t('club.remove')}
          </Action>
        {/if}
      </div>
    </Form>
    <div class="field">
      {#if link}
        <ShareLink label={t('door.link')} url={link.url} qr={link.qr} />
      {:else}
        <span>{t('door.link')}</span>
      {/if}
      <p class="muted">
        {info.link_expires ? t('door.link-until', { until }) : t('door.link-help')}
      </p>
      <div class="button-row">
        <Action data-action="club-link" run={makeLink}>
          {t(info.link_expires ? 'door.link-replace' : 'door.link-make')}
        </Action>
        {#if info.link_expires}
          <Action class="danger" run={endLink}>{t('door.link-end')}</Action>
        {/if}
      </div>
    </div>
  {/if}
</section>

<style>
  input {
    flex: 1;
    width: 8rem;
  }
</style>
