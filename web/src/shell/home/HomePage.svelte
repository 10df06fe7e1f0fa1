<script lang="ts">
  import { server } from '../api/server.svelte';
  import { t } from '../i18n';
  import PageLayout from '../page/PageLayout.svelte';
  import GameCard from './GameCard.svelte';
  import Tables from './Tables.svelte';
</script>

<PageLayout>
  <div class="welcome">
    <h1>{t('home.title')}</h1>
    <p>{t('home.subtitle')}</p>
  </div>
  <Tables>
    <div class="shelf">
      {#each server.games as game (game.name)}<GameCard {game} />{/each}
    </div>
  </Tables>
</PageLayout>

<style>
  .welcome {
    text-align: center;
  }
  h1 {
    font-size: clamp(1.6rem, 4.5vw, 2.4rem);
  }
  p {
    margin-top: var(--space-1);
    color: var(--ink-soft);
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-5);
  }
</style>
