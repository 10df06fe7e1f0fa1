<!-- What the player's reviews add up to: accuracy over time, and the mistakes that come back. -->
<script lang="ts">
  import { amountText } from '../advice/why';
  import type { GameStatistics } from '../api/types';
  import { dayOf } from '../format';
  import { language, t } from '../i18n';
  import GamesChart, { TREND_GAMES } from './GamesChart.svelte';

  let { statistics }: { statistics: GameStatistics } = $props();
  const { game, accuracy, mistakes } = $derived(statistics);
  const repeated = $derived(mistakes.filter(({ count }) => count > 1));
  const most = $derived(Math.max(...repeated.map(({ count }) => count)));
</script>

<section class="panel v-stack" data-accuracy>
  <h2>{t('accuracy.title')}</h2>
  {#if accuracy.length}
    <GamesChart
      label={t('accuracy.title')}
      games={accuracy.map(({ ended, accuracy: value, table }) => ({
        ended,
        value,
        words: t('accuracy.point', { day: dayOf(ended), accuracy: Math.round(value) }),
        href: `/table/${table}/review`,
        filled: true,
      }))}
      unit="%"
      open={t('review.title')}
      caption={t('accuracy.key', { games: TREND_GAMES })}
    />
  {:else}
    <p class="muted">{t('accuracy.none')}</p>
  {/if}
</section>

{#if repeated.length}
  {#await language.addGame(game) then}
    <section class="panel v-stack" data-repeated>
      <h2>{t('accuracy.repeated')}</h2>
      <ol class="bare-list v-stack">
        {#each repeated as { kind, count, games, lead } (kind)}
          <li>
            <strong>{t(`${game}.mistake.${kind}`)}</strong>
            <span class="muted">
              {t('accuracy.times', {
                count,
                games,
                reviewed: accuracy.length,
                amount: amountText(game, lead / count),
              })}
            </span>
            <span class="bar" style:width="{(100 * count) / most}%"></span>
          </li>
        {/each}
      </ol>
    </section>
  {/await}
{/if}

<style>
  section {
    --gap: var(--space-2);
  }
  ol {
    --gap: var(--space-3);
  }
  li {
    display: grid;
    gap: 2px;
  }
  .bar {
    height: 6px;
    border-radius: 3px;
    background: var(--mistake);
  }
</style>
