<script lang="ts">
  import { api, reply } from '../api/client';
  import { t } from '../i18n';
  import { route } from '../router.svelte';
  import Action from '../widgets/Action.svelte';
  import { confirm, toast } from '../widgets/popups.svelte';
  import { joining } from './joining.svelte';
  import { me } from './me.svelte';
  import SignInDialog from './SignInDialog.svelte';

  type Body = { name: string; password: string };

  let { name, refresh }: { name: string | null; refresh: () => Promise<void> } = $props();
  let dialog = $state<'choose' | 'enter' | null>(route.url.hash === '#sign-in' ? 'enter' : null);

  async function choose(body: Body): Promise<void> {
    await reply(api.PUT('/api/v1/me/sign-in', { body }));
    await refresh();
    toast(t('sign-in.saved'));
  }

  async function enter(body: Body): Promise<void> {
    const { code } = await reply(api.POST('/api/v1/sign-in', { body }));
    await joining.consider(code, { signingIn: true });
  }

  async function remove(): Promise<void> {
    const action = t('sign-in.remove');
    if (!(await confirm({ title: action, text: t('sign-in.remove-question'), action }))) return;
    await reply(api.DELETE('/api/v1/me/sign-in'));
    await refresh();
  }
</script>

<section class="panel v-stack">
  <h2>{t('sign-in.title')}</h2>
  <p>{name === null ? t('sign-in.none') : t('sign-in.have', { name })}</p>
  <div class="button-row">
    <button class="btn" data-action="choose-sign-in" onclick={() => (dialog = 'choose')}>
      {t(name === null ? 'sign-in.choose' : 'sign-in.change')}
    </button>
    {#if name !== null}
      <Action data-action="remove-sign-in" run={remove}>{t('sign-in.remove')}</Action>
    {/if}
    <button class="btn" data-action="sign-in" onclick={() => (dialog = 'enter')}>
      {t(name === null ? 'sign-in.have-one' : 'sign-in.as-another')}
    </button>
  </div>
</section>

{#if dialog}
  <SignInDialog
    choosing={dialog === 'choose'}
    start={dialog === 'choose' ? (name ?? me.name ?? '') : ''}
    send={dialog === 'choose' ? choose : enter}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
