<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import People from '~icons/lucide/users';
  import { server } from '../api/server.svelte';
  import { club } from '../club/club.svelte';
  import { t } from '../i18n';

  /** Someone alone on their machine has no club. */
  const inClub = $derived(server.info.shared || club.info?.closed || club.info?.several_players);
</script>

{#if inClub && club.info?.admitted}
  <div class="button-row">
    <a class="btn" href="/standings" data-action="standings"><Trophy />{t('standings.title')}</a>
    <a class="btn" href="/club" data-action="players"><People />{t('club.players')}</a>
  </div>
{/if}

<style>
  .button-row {
    justify-content: center;
  }
</style>
