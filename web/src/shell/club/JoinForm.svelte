<!-- A member with no name is in no list, so nobody could invite or remove them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { me } from '../account/me.svelte';
  import NameInput from '../account/NameInput.svelte';
  import { t } from '../i18n';
  import Form from '../widgets/Form.svelte';

  interface Props {
    join: () => Promise<unknown>;
    failed: (error: unknown) => unknown;
    children?: Snippet;
  }

  let { join, failed, children }: Props = $props();
  const nameless = !me.name;
  let name = $state('');

  async function send(): Promise<void> {
    if (nameless) await me.rename(name.trim());
    await join();
  }
</script>

<Form send={() => send().catch(failed)}>
  {#if nameless}
    <label class="field">
      <span>{t('waiting.your-name')}</span>
      <NameInput bind:value={name} />
    </label>
  {/if}
  {@render children?.()}
  <button class="btn primary large" data-action="join-club">{t('club.join')}</button>
</Form>
