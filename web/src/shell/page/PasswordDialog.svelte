<script lang="ts">
  import { passwordQuestion } from '../api/password.svelte';
  import { t } from '../i18n';
  import Dialog from '../widgets/Dialog.svelte';
  import Form from '../widgets/Form.svelte';

  let password = $state('');
</script>

{#if passwordQuestion.open}
  <Dialog title={t('password.title')} onclose={() => passwordQuestion.open?.answer(null)}>
    <Form send={() => passwordQuestion.open?.answer(password)}>
      <label class="field">
        <span>{t('password.text')}</span>
        <!-- svelte-ignore a11y_autofocus (it is the dialog's only field) -->
        <input
          class="input"
          type="password"
          required
          maxlength="200"
          autofocus
          bind:value={password}
        />
      </label>
      {#if passwordQuestion.open.wrong}<p class="fault" role="alert">
          {t('error.wrong-password')}
        </p>{/if}
      <button class="btn primary">{t('common.continue')}</button>
    </Form>
  </Dialog>
{/if}
