<script lang="ts">
  import type { LogEntry } from '../../api/types';
  import type { GameContext, GameModule } from '../../game';
  import { t } from '../../i18n';
  import PlayerName from '../../widgets/PlayerName.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import Feed from './Feed.svelte';
  import { logTurns } from './log';

  /** Drawing a whole game's lines at each move would slow a phone. */
  const RECENT_TURNS = 24;

  let {
    log,
    module,
    context,
  }: { log: LogEntry[]; module: GameModule; context: GameContext<unknown> } = $props();
  let whole = $state(false);
  const turns = $derived(logTurns(log, module, context));
  const start = $derived(whole ? 0 : Math.max(0, turns.length - RECENT_TURNS));
</script>

<Feed label={t('log.title')}>
  {#if start > 0}<button class="btn" onclick={() => (whole = true)}>{t('log.earlier')}</button>{/if}
  <ol class="bare-list" data-log>
    {#each turns.slice(start) as turn, index (start + index)}
      {const player = $derived(context.players[turn.seat ?? -1])}
      <li style:border-color={player?.colour}>
        {#if player}<span class="visually-hidden"><PlayerName {player} /></span>{/if}
        {#each turn.lines as line, number (number)}<p class={{ note: line.note }}>
            <Rich text={line.text} />
          </p>{/each}
      </li>
    {/each}
  </ol>
  {#if !turns.length}<p class="muted">{t('log.empty')}</p>{/if}
</Feed>

<style>
  li {
    margin-block: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-left: 3px solid var(--line);
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    background: color-mix(in srgb, var(--surface-sunken) 45%, transparent);
  }
  p {
    padding-block: 2px;
    line-height: 1.35;
  }
  .note {
    color: var(--ink-soft);
  }
  .note:lang(en) {
    font-style: italic;
  }
  button {
    width: 100%;
  }
</style>
