<script lang="ts">
  import Funnel from '~icons/lucide/funnel';
  import type { GameInfo, OpponentRecord } from '../api/types';
  import { t } from '../i18n';
  import { queryValue, setQuery } from '../router.svelte';
  import PeriodField from '../standings/PeriodField.svelte';
  import { FILTERS, labelled, RESULTS } from './filters';

  let { game, opponents }: { game: GameInfo; opponents: OpponentRecord[] } = $props();
  const inUse = $derived(FILTERS.some(queryValue));
  let open = $state(FILTERS.some(queryValue));

  const counts = $derived([1, 2, 3, 4].slice(game.min_players - 1, game.max_players));
  const menus = $derived({
    opponent: labelled(opponents).map(({ id, label }) => [id, label]),
    players: counts.map((count) => [`${count}`, count === 1 ? t('new.solo') : `${count}`]),
    result: RESULTS.map((result) => [result, t(`filter.${result}`)]),
    rated: [
      ['true', t('rated.badge')],
      ['false', t('filter.unrated')],
    ],
  });

  const clear = () => setQuery(Object.fromEntries(FILTERS.map((name) => [name, ''])));
</script>

<div class="button-row">
  <button class="btn" data-action="filters" aria-expanded={open} onclick={() => (open = !open)}>
    <Funnel />{t('filter.title')}
  </button>
  {#if inUse}<button class="btn" data-action="clear" onclick={clear}>
      {t('filter.clear')}
    </button>{/if}
</div>
{#if open}
  <div class="panel v-stack">
    <div class="menus">
      {#each Object.entries(menus) as [name, choices] (name)}
        <label class="field">
          <span>{t(`filter.${name}`)}</span>
          <select
            class="input"
            {name}
            bind:value={() => queryValue(name), (value) => setQuery({ [name]: value })}
          >
            <option value="">{t('filter.any')}</option>
            {#each choices as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
    <PeriodField />
  </div>
{/if}

<style>
  .panel {
    grid-column: 1 / -1;
  }
  .menus {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
