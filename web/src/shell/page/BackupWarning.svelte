<!-- The operator may never read the log, so a failed backup is shown on the pages too. -->
<script lang="ts">
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
</script>

{#if server.info?.backup_failure}
  <p class="panel fault" role="alert">
    {t('backup.failed', { cause: server.info.backup_failure })}
  </p>
{/if}
