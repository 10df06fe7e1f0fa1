<script lang="ts">
  import { server } from '../api/server.svelte';
  import { isTutorial } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import { ago } from '../format';
  import type { OptionValue } from '../game';
  import { gameBox } from '../games';
  import { plain, t } from '../i18n';
  import { optionLabel, valueLabel } from '../options';
  import { playersOf } from '../players';
  import { outcomeText } from '../table/results/outcome';
  import Place from '../table/results/Place.svelte';
  import PlayerName from '../widgets/PlayerName.svelte';

  let { table }: { table: TableInfo } = $props();
  const players = $derived(playersOf(table));
  const Cover = $derived(gameBox(table.game)?.Cover);

  const solo = $derived.by(() => {
    if (table.seats.length > 1) return null;
    const by = gameBox(table.game)?.recordBy ?? [];
    const named = server.game(table.game)?.options.filter(({ name }) => by.includes(name)) ?? [];
    const values = named.map((option) => {
      const value = table.options[option.name] as OptionValue;
      const text = valueLabel(table.game, option, value);
      return typeof value === 'number' ? `${optionLabel(table.game, option)} ${text}` : text;
    });
    return [t('new.solo'), ...values].join(' · ');
  });

  const standing = $derived.by(() => {
    if (table.status === 'waiting') return t('waiting.title');
    if (table.status !== 'playing') return plain(outcomeText(table, players));
    return table.you.your_turn
      ? t('table.your-turn')
      : t('table.waiting-for', { who: players[table.to_move!].name });
  });
</script>

<a class={['panel', { urgent: table.you.your_turn }]} href="/table/{table.id}">
  <span class="art" aria-hidden="true"><Cover /></span>
  <span class="about">
    <span class="top">
      <strong>{t(`${table.game}.title`)}</strong>
      {#if isTutorial(table)}<span class="badge">{t('learn.tutorial')}</span>{/if}
      <span class="muted">{ago(table.now - table.updated)}</span>
    </span>
    <span class="players">
      {#each players as player (player.index)}
        <span>
          <PlayerName {player} />{#if table.result}<span class="score">
              {table.result.scores[player.index]}
            </span>{/if}
          <Place {table} index={player.index} />
        </span>
      {/each}
      {#if solo}<span>{solo}</span>{/if}
    </span>
    <span class="standing">{standing}</span>
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 84px minmax(0, 1fr);
    height: 100%;
    padding: 0;
    overflow: hidden;
    border-radius: var(--radius);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  .urgent {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      var(--shadow-1);
  }
  .art {
    position: relative;
    overflow: hidden;
  }
  .art > :global(*) {
    position: absolute;
    inset: 0;
  }
  .about {
    display: grid;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }
  .top,
  .players {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  strong {
    font: 700 var(--text-md) var(--font-display);
  }
  .muted {
    margin-left: auto;
    font-size: var(--text-xs);
  }
  .score {
    margin-left: var(--space-1);
    padding: 0 6px;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }
  .standing {
    place-self: end start;
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }
  .urgent .standing {
    padding: 0 var(--space-2);
    border-radius: 99px;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
</style>
