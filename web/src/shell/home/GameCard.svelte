<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Bot from '~icons/lucide/bot';
  import Learn from '~icons/lucide/graduation-cap';
  import Solo from '~icons/lucide/user';
  import People from '~icons/lucide/users';
  import { createTable, ownSeat, startTutorial } from '../api/tables';
  import type { GameInfo } from '../api/types';
  import { t } from '../i18n';
  import { usualBot, usualSoloOptions } from '../new-game/usual';
  import { usualFiles } from '../option-files/shelf.svelte';
  import Banner from '../page/Banner.svelte';
  import Action from '../widgets/Action.svelte';

  let { game }: { game: GameInfo } = $props();
  const { name, min_players: least, max_players: most } = $derived(game);

  const playSolo = () =>
    createTable({ game: name, seats: [ownSeat()], options: usualSoloOptions(game) });
  const playBot = async () =>
    createTable({
      game: name,
      seats: [ownSeat(), { kind: 'bot', bot: usualBot() }],
      options: await usualFiles(game),
    });
</script>

<article class="panel" data-game={name}>
  <Banner
    game={name}
    heading="h2"
    tall
    title={t(`${name}.title`)}
    subtitle={t('home.players', { least, most })}
  />
  <div class="body">
    <p>{t(`${name}.tagline`)}</p>
    <div class="starts">
      <a class="btn primary large" href="/new/{name}"><People />{t('new.title')}</a>
      {#if least === 1}
        <Action class="large" data-action="solo" run={playSolo}><Solo />{t('home.solo')}</Action>
      {:else}
        <Action class="large" data-action="quick" run={playBot}>
          <Bot />{t('home.against-bot')}
        </Action>
      {/if}
    </div>
    <div class="learning">
      <Action class="quiet" data-action="tutorial" run={() => startTutorial(name)}>
        <Learn />{t('learn.tutorial')}
      </Action>
      <a class="btn quiet" href="/learn/{name}" data-action="learn"><Book />{t('learn.more')}</a>
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow-2);
  }
  .body {
    display: grid;
    grid-template-rows: 1fr;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-4) var(--space-2);
  }
  p {
    color: var(--ink-soft);
  }
  .starts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .starts :global(.btn.large) {
    padding-inline: var(--space-2);
  }
  .learning {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    color: var(--accent);
  }
  .learning :global(.btn) {
    padding-inline: var(--space-2);
  }
</style>
