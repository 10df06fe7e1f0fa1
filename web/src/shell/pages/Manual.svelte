<!-- A game's rules or its searchable reference, on a page or in a dialog at the table. -->
<script lang="ts">
  import type { BaseView } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';

  let {
    game,
    section,
    view,
  }: { game: LoadedGame; section: 'rules' | 'reference'; view?: BaseView } = $props();
  const { Rules, Reference } = $derived(game.module);
  let query = $state('');
</script>

{#if section === 'rules'}
  <div class="prose"><Rules catalogue={game.catalogue} /></div>
{:else}
  <input
    class="input"
    type="search"
    aria-label={t('learn.search')}
    placeholder={t('learn.search')}
    bind:value={query}
  />
  <div><Reference catalogue={game.catalogue} {query} {view} /></div>
{/if}

<style>
  .prose {
    width: 100%;
    max-width: 46rem;
    margin-inline: auto;
  }
  .prose :global(h2:first-of-type) {
    margin-top: 0.6em;
  }
</style>
