<!-- Every way to learn or study one game. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Cap from '~icons/lucide/graduation-cap';
  import Cards from '~icons/lucide/layout-grid';
  import { startTutorial } from '../api/tables';
  import { t } from '../i18n';
  import Banner from '../site/Banner.svelte';
  import Site from '../site/Site.svelte';
  import Topic from './Topic.svelte';

  let { game }: { game: string } = $props();
</script>

<Site title={t('learn.title')} width="60rem">
  <Banner {game} title={t(`${game}.title`)} subtitle={t('learn.title')} />
  <section class="v-stack">
    <h2>{t('learn.basics')}</h2>
    <ul class="bare-list">
      <Topic name="tutorial" Icon={Cap} title={t('learn.tutorial')} to={() => startTutorial(game)}>
        {t('learn.about.tutorial')}
      </Topic>
      <Topic name="rules" Icon={Book} title={t('learn.rules')} to="/rules/{game}">
        {t('learn.about.rules')}
      </Topic>
      <Topic name="reference" Icon={Cards} title={t('learn.reference')} to="/reference/{game}">
        {t('learn.about.reference')}
      </Topic>
    </ul>
  </section>
  <section class="v-stack">
    <h2>{t('learn.study')}</h2>
    <ul class="bare-list"></ul>
  </section>
</Site>

<style>
  section {
    --gap: var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-3);
  }
</style>
