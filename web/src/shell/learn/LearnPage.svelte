<!-- Every way to learn or study one game. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Cap from '~icons/lucide/graduation-cap';
  import Cards from '~icons/lucide/layout-grid';
  import MapIcon from '~icons/lucide/map';
  import Pencil from '~icons/lucide/pencil-ruler';
  import Piece from '~icons/lucide/puzzle';
  import { server } from '../api/server.svelte';
  import { startTutorial } from '../api/tables';
  import { t } from '../i18n';
  import { isFile } from '../options';
  import Banner from '../page/Banner.svelte';
  import PageLayout from '../page/PageLayout.svelte';
  import Topic from './Topic.svelte';

  let { game }: { game: string } = $props();
</script>

<PageLayout title={t('learn.title')} width="60rem">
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
    <ul class="bare-list">
      <Topic name="puzzles" Icon={Piece} title={t('puzzles.title')} to="/puzzles/{game}">
        {t('puzzles.about')}
      </Topic>
      <Topic name="editor" Icon={Pencil} title={t('editor.title')} to="/editor/{game}">
        {t('editor.about')}
      </Topic>
      {#if server.game(game)?.options.some(isFile)}
        <Topic name="board" Icon={MapIcon} title={t('files.title')} to="/board/{game}">
          {t('files.about')}
        </Topic>
      {/if}
    </ul>
  </section>
</PageLayout>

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
