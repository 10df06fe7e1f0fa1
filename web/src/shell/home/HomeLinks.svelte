<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import Trophy from '~icons/lucide/trophy';
  import People from '~icons/lucide/users';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { importTable } from '../api/tables';
  import { club } from '../club/club.svelte';
  import { t } from '../i18n';
  import FileButton from '../widgets/FileButton.svelte';
  import type { Lists } from './lists.svelte';

  let { lists }: { lists: Lists } = $props();
  /** Someone alone on their machine has no club. */
  const inClub = $derived(server.info.shared || club.info?.closed || club.info?.several_players);
</script>

<div class="button-row">
  <a class="btn" href="/profile" data-action="profile"><Chart />{t('profile.yours')}</a>
  {#if inClub}
    <a class="btn" href="/standings" data-action="standings"><Trophy />{t('standings.title')}</a>
    <a class="btn" href="/club" data-action="players"><People />{t('club.players')}</a>
  {/if}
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
