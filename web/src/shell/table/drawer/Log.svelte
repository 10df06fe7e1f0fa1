<script lang="ts">
  import type { LogEntry } from '../../api/types';
  import type { GameContext, GameModule } from '../../game';
  import { t } from '../../i18n';
  import Action from '../../widgets/Action.svelte';
  import PlayerName from '../../widgets/PlayerName.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import type { EarlierLog } from '../session/earlier-log.svelte';
  import Feed from './Feed.svelte';
  import { logTurns } from './log';

  /** Drawing a whole game's lines at each move would slow a phone. */
  const RECENT_TURNS = 24;

  interface Props {
    log: LogEntry[];
    /** Where `log` may be only the recent part. */
    earlier?: EarlierLog;
    module: GameModule;
    context: GameContext<unknown>;
  }

  let { log, earlier, module, context }: Props = $props();
  let whole = $state(false);
  const turns = $derived(logTurns(log, module, context));
  const start = $derived(whole ? 0 : Math.max(0, turns.length - RECENT_TURNS));

  async function showEarlier(): Promise<void> {
    const held = log.length;
    // A page may hold nothing but moves that were taken back.
    while (earlier?.exists && log.length === held) await earlier.load();
    whole = true;
  }
</script>

<Feed label={t('log.title')}>
  {#if start > 0 || earlier?.exists}
    <div class="v-stack">
      <Action data-action="earlier" run={showEarlier}>{t('log.earlier')}</Action>
    </div>
  {/if}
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
  {#if !turns.length && !earlier?.exists}<p class="muted">{t('log.empty')}</p>{/if}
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
</style>
