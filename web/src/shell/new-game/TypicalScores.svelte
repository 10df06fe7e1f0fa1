<script lang="ts">
  import type { NewSeat } from '../api/types';
  import { gameBox } from '../games';
  import { t } from '../i18n';

  let { game, seats }: { game: string; seats: NewSeat[] } = $props();
  const typical = $derived(Object.entries(gameBox(game)?.typicalScores ?? {}));
  const chosen = $derived(
    seats.flatMap(({ kind, bot }): unknown[] => (kind === 'bot' ? [bot] : [])),
  );
</script>

{#if chosen.length && typical.length}
  <div data-typical-scores>
    <p class="muted">{t('level.typical')}</p>
    <dl>
      {#each typical as [level, score] (level)}
        <div class={{ chosen: chosen.includes(level) }}>
          <dt>{t(`bot.${level}`)}</dt>
          <dd>{score}</dd>
        </div>
      {/each}
    </dl>
  </div>
{/if}

<style>
  dl {
    display: flex;
    margin: var(--space-1) 0 0;
    font-size: var(--text-sm);
    text-align: center;
  }
  dl div {
    flex: auto;
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
  .chosen {
    background: var(--accent-soft);
  }
</style>
