<script lang="ts">
  import MembersOnly from '../club/MembersOnly.svelte';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
  import GameStandings from './GameStandings.svelte';
</script>

<PageLayout title={t('standings.title')} width="46rem">
  <MembersOnly>
    <h1>{t('standings.title')}</h1>
    <GameStandings />
  </MembersOnly>
</PageLayout>
