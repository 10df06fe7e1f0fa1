<script lang="ts">
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
</script>

<PageLayout title={t('credits.title')} width="44rem">
  <article class="panel prose">
    <h1>{t('credits.title')}</h1>
    <p>{t('credits.notice')}</p>
    {#each server.games as { name } (name)}
      <h2>{t(`${name}.title`)}</h2>
      <p>{t(`${name}.credits`)}</p>
    {/each}
    <h2>{t('credits.pictures')}</h2>
    <p>{t('credits.icons')}</p>
    <ul>
      <li>
        <a href="https://game-icons.net" rel="noreferrer">game-icons.net</a> (<a
          href="https://creativecommons.org/licenses/by/3.0/"
          rel="noreferrer"
        >
          CC BY 3.0
        </a>)
      </li>
      <li><a href="https://lucide.dev" rel="noreferrer">Lucide</a> (ISC)</li>
    </ul>
    <h2>Meeplehall {server.info.version}</h2>
    <p>{t('credits.software')}</p>
  </article>
</PageLayout>

<style>
  article {
    padding: var(--space-5);
  }
</style>
