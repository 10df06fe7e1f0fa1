<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { importTable } from '../api/tables';
  import { t } from '../i18n';
  import FileButton from '../widgets/FileButton.svelte';
  import type { Lists } from './lists.svelte';

  let { lists }: { lists: Lists } = $props();
</script>

<div class="button-row">
  <a class="btn" href="/profile" data-action="profile"><Chart />{t('profile.yours')}</a>
  <FileButton label={t('home.import')} onpick={(file) => attempt(() => importTable(file))} />
  {#if server.info.operator}
    <label class="check">
      <input type="checkbox" bind:checked={() => lists.everyone, lists.showEveryone} />{t(
        'home.everyone',
      )}
    </label>
  {/if}
</div>

<style>
  .button-row {
    justify-content: center;
  }
</style>
