<script lang="ts">
  import MembersOnly from '../club/MembersOnly.svelte';
  import { t } from '../i18n';
  import Site from '../site/Site.svelte';
  import GameStandings from './GameStandings.svelte';
</script>

<Site title={t('standings.title')} width="46rem">
  <MembersOnly>
    <h1>{t('standings.title')}</h1>
    <GameStandings />
  </MembersOnly>
</Site>
