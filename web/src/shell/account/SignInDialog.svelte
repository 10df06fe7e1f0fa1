<!-- A name and a password, either to sign in with or newly chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import Dialog from '../widgets/Dialog.svelte';
  import Fault from '../widgets/Fault.svelte';
  import Form from '../widgets/Form.svelte';

  interface Props {
    choosing: boolean;
    start: string;
    send: (body: { name: string; password: string }) => Promise<void>;
    onclose: () => void;
  }

  const SHORTEST_PASSWORD = 8;

  let { choosing, start, send, onclose }: Props = $props();
  let name = $state(untrack(() => start));
  let password = $state('');
  let shown = $state(false);
  let fault = $state.raw<unknown>(null);

  async function submit(): Promise<void> {
    fault = null;
    await send({ name, password }).then(onclose, (error) => (fault = error));
  }
</script>

<Dialog title={t(choosing ? 'sign-in.choose' : 'sign-in.enter')} width="26rem" {onclose}>
  <Form send={submit}>
    <label class="field">
      <span>{t('sign-in.name')}</span>
      <input
        class="input"
        name="username"
        required
        pattern=".*\S.*"
        maxlength={server.info.limits.name}
        autocomplete="username"
        autocapitalize="none"
        spellcheck="false"
        bind:value={name}
      />
    </label>
    <label class="field">
      <span>
        {choosing ? t('sign-in.new-password', { count: SHORTEST_PASSWORD }) : t('sign-in.password')}
      </span>
      <input
        class="input"
        name="password"
        type={shown ? 'text' : 'password'}
        required
        minlength={choosing ? SHORTEST_PASSWORD : 1}
        maxlength="200"
        autocomplete={choosing ? 'new-password' : 'current-password'}
        autocapitalize="none"
        spellcheck="false"
        bind:value={password}
      />
    </label>
    <label class="check"><input type="checkbox" bind:checked={shown} />{t('sign-in.show')}</label>
    <Fault error={fault} />
    <button class="btn primary" data-action="send-sign-in">
      {t(choosing ? 'account.save' : 'sign-in.enter')}
    </button>
    {#if !choosing}<p class="muted">{t('sign-in.forgotten')}</p>{/if}
  </Form>
</Dialog>
