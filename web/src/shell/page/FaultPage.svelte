<script lang="ts">
  import Signpost from '~icons/game-icons/direction-signs';
  import { problemText } from '../api/problems';
  import { t } from '../i18n';
  import PageLayout from './PageLayout.svelte';

  let { error }: { error: unknown } = $props();
</script>

<PageLayout title={t('fault.title')} width="34rem">
  <div class="panel v-stack">
    <Signpost width="72" height="72" color="var(--accent)" />
    <h1>{t('fault.title')}</h1>
    <p>{problemText(error)}</p>
    <div class="button-row">
      <a class="btn primary" href="/">{t('nav.home')}</a>
      <button class="btn" onclick={() => location.reload()}>{t('common.retry')}</button>
    </div>
  </div>
</PageLayout>

<style>
  .panel {
    justify-items: center;
    padding: var(--space-6) var(--space-5);
    text-align: center;
  }
</style>
