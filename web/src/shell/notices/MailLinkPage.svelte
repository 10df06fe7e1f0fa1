<!-- Where a mail's links lead. It takes a click, as scanners open every link in a mail. -->
<script lang="ts">
  import { api, Refusal, reply } from '../api/client';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
  import { fragmentValue } from '../router.svelte';
  import Action from '../widgets/Action.svelte';
  import Fault from '../widgets/Fault.svelte';

  const action = fragmentValue('confirm') === null ? 'stop' : 'confirm';
  const token = fragmentValue(action) ?? '';
  let done = $state(false);
  let fault = $state.raw<unknown>(/^[\w-]{24}$/.test(token) ? null : new Refusal('bad-mail-link'));
  const dead = $derived(fault instanceof Refusal && fault.code === 'bad-mail-link');

  async function act(): Promise<void> {
    try {
      await reply(api.POST(`/api/v1/mail/${action}`, { params: { query: { token } } }));
      [done, fault] = [true, null];
    } catch (error) {
      fault = error;
    }
  }
</script>

<PageLayout title={t('notices.mail.title')} width="32rem">
  <section class="panel v-stack">
    <h1>{t(`mail-link.${action}.title`)}</h1>
    {#if !dead}<p role="status">{t(`mail-link.${action}.${done ? 'done' : 'text'}`)}</p>{/if}
    <Fault error={fault} />
    <div class="button-row">
      {#if done || dead}
        <a class="btn" href="/notices">{t('notices.link')}</a>
      {:else}
        <Action class="primary large" data-action={action} run={act}>
          {t(`mail-link.${action}.action`)}
        </Action>
      {/if}
    </div>
  </section>
</PageLayout>

<style>
  section {
    padding: var(--space-5);
  }
</style>
