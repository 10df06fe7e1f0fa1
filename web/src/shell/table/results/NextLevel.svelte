<script lang="ts">
  import { server } from '../../api/server.svelte';
  import { createTable, ownSeat } from '../../api/tables';
  import type { BotLevel, NewSeat, TableInfo } from '../../api/types';
  import { t } from '../../i18n';
  import { suggestedLevel } from '../../new-game/levels';
  import { rememberBot } from '../../new-game/usual';
  import { changedOptions } from '../../options';
  import Action from '../../widgets/Action.svelte';

  let { table }: { table: TableInfo } = $props();
  const suggestion = $derived(suggestedLevel(table));

  async function play(bot: BotLevel): Promise<void> {
    const players = table.seats.length;
    const bots = Array<NewSeat>(players - 1).fill({ kind: 'bot', bot });
    const game = server.game(table.game)!;
    const options = changedOptions(game, table.options, players);
    // The player is now listed first, and keeps their own leader.
    const [own] = table.you.seats;
    for (const { name, per_seat } of game.options) {
      const bySeat = options[name];
      if (per_seat && Array.isArray(bySeat))
        options[name] = [...bySeat.slice(own), ...bySeat.slice(0, own)];
    }
    await createTable({ game: table.game, seats: [ownSeat(), ...bots], options });
    rememberBot(bot);
  }
</script>

{#if suggestion}
  {const { level, step } = $derived(suggestion)}
  <div class="next">
    <p>{t(`level.${step}`)}</p>
    <Action data-action="next-level" run={() => play(level)}>
      {t('level.play', { level: t(`bot.${level}`) })}
    </Action>
  </div>
{/if}

<style>
  .next {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
</style>
