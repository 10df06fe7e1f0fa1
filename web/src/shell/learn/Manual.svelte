<!-- A game's rules or its searchable reference, on a page or in a dialog at the table. -->
<script lang="ts">
  import { attempt } from '../api/problems';
  import type { BaseView } from '../game';
  import { fetchCatalogue, type LoadedGame } from '../games';
  import { t } from '../i18n';

  let {
    game,
    section,
    view,
  }: { game: LoadedGame; section: 'rules' | 'reference'; view?: BaseView } = $props();
  const { Rules, Reference } = $derived(game.module);
  let query = $state('');
  let expansions = $state.raw<unknown[]>([]);

  $effect(() => {
    const { name, module } = game;
    void attempt(async () => {
      expansions = await Promise.all(
        (module.expansions ?? []).map((each) => fetchCatalogue(name, each)),
      );
    });
  });
</script>

{#if section === 'rules'}
  <div class="prose"><Rules catalogue={game.plain} {expansions} /></div>
{:else}
  <input
    class="input"
    type="search"
    aria-label={t('learn.search')}
    placeholder={t('learn.search')}
    bind:value={query}
  />
  <div><Reference catalogue={game.catalogue} {expansions} {query} {view} /></div>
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
