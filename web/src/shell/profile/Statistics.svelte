<script lang="ts">
  import type { GameStatistics } from '../api/types';
  import { dayOf, oneDecimal, withMinus } from '../format';
  import { t } from '../i18n';
  import Meetings from '../standings/Meetings.svelte';
  import Accuracy from './Accuracy.svelte';
  import Categories from './Categories.svelte';
  import { labelled } from './filters';
  import GamesChart, { TREND_GAMES } from './GamesChart.svelte';

  let { statistics }: { statistics: GameStatistics } = $props();
  const { game, played, wins, ties, scores, opponents, categories } = $derived(statistics);
  const points = $derived(scores.map(({ score }) => score));
  const totals = $derived({
    played,
    wins: wins + ties,
    mean: points.length ? oneDecimal(points.reduce((sum, x) => sum + x) / points.length) : '–',
    best: points.length ? withMinus(Math.max(...points)) : '–',
  });
</script>

<dl class="panel" data-totals>
  {#each Object.entries(totals) as [name, value] (name)}
    <div>
      <dt class="muted">{t(`standings.${name}`)}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
{#if scores.length}
  <section class="panel v-stack">
    <h2>{t('profile.scores')}</h2>
    <GamesChart
      label={t('profile.scores')}
      games={scores.map(({ ended, score, table, won }) => ({
        ended,
        value: score,
        words: t('profile.point', { day: dayOf(ended), score }),
        href: `/table/${table}`,
        filled: won,
      }))}
      open={t('profile.open')}
      caption={t('profile.chart-key', { games: TREND_GAMES })}
      data-score-chart
    />
  </section>
  <section class="panel v-stack">
    <h2>{t('profile.categories')}</h2>
    <Categories {game} means={categories} />
  </section>
{/if}
<Accuracy {statistics} />
{#if opponents.length}
  <section class="panel v-stack">
    <h2>{t('profile.opponents')}</h2>
    <Meetings rows={labelled(opponents)} />
  </section>
{/if}

<style>
  dl {
    display: flex;
    justify-content: space-around;
    gap: var(--space-2);
    text-align: center;
  }
  dd {
    font: 700 var(--text-xl) var(--font-display);
  }
  section {
    --gap: var(--space-2);
  }
</style>
