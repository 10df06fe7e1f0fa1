<script lang="ts">
  import { attempt } from '../api/problems';
  import { t } from '../i18n';
  import Form from '../widgets/Form.svelte';
  import { toast } from '../widgets/popups.svelte';
  import { me } from './me.svelte';
  import NameInput from './NameInput.svelte';

  const id = $props.id();
  let name = $state(me.name ?? '');

  async function save(): Promise<void> {
    await me.rename(name.trim());
    toast(t('account.name-saved'));
  }
</script>

<section class="panel">
  <Form class="field" send={() => attempt(save)}>
    <label for={id}>{t('waiting.your-name')}</label>
    <div class="line">
      <NameInput {id} name="player-name" bind:value={name} />
      <button class="btn" data-action="save-name">{t('account.save')}</button>
    </div>
    <p class="muted">{t('account.name-use')}</p>
  </Form>
</section>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
</style>
