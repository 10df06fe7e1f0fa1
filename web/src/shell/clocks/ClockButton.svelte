<!-- The running clock in the top bar. It opens every seat's time, and what can be done about it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Pause from '~icons/lucide/pause';
  import Timer from '~icons/lucide/timer';
  import type { ClockInfo } from '../api/types';
  import { chime } from '../chime';
  import { t } from '../i18n';
  import { playersOf } from '../players';
  import { settings } from '../settings.svelte';
  import type { Session } from '../table/session/session.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import PlayerName from '../widgets/PlayerName.svelte';
  import ClockActions from './ClockActions.svelte';
  import { isLow, secondsLeft } from './time';
  import { countdown, moment, ruleText } from './words';

  let { session, clock }: { session: Session; clock: ClockInfo } = $props();
  const table = $derived(session.table);
  const leftOf = (seat: number) => secondsLeft(clock, seat, session.clockSkew);
  const left = $derived(clock.running === null ? null : leftOf(clock.running));
  const low = $derived(left !== null && isLow(clock, left));
  const mine = $derived(table.you.your_turn && left !== null);
  const warning = $derived(mine && low && clock.kind === 'live');
  let open = $state(false);

  $effect(() => {
    if (warning && untrack(() => settings.alertBySound)) chime();
  });
</script>

<button class="time" data-action="clock" onclick={() => (open = true)}>
  <span class={['face', { mine, low, slow: clock.kind === 'slow' }]}>
    <span class="visually-hidden">{t(clock.paused ? 'clock.paused' : 'clock.title')}</span>
    {#if clock.paused}<Pause />{:else if left === null}<Timer />{:else}{countdown(left)}{/if}
  </span>
</button>

{#if open}
  <Dialog title={t('clock.title')} onclose={() => (open = false)}>
    <div class="v-stack">
      <ul class="bare-list">
        {#each playersOf(table, 0) as player (player.index)}
          {const seat = $derived(table.seats[player.index])}
          {#if seat.kind === 'person'}
            <li class={{ running: player.index === clock.running }}>
              <PlayerName {player} />
              <span>{seat.bot ? t('seat.bot-plays') : countdown(leftOf(player.index))}</span>
            </li>
          {/if}
        {/each}
      </ul>
      {#if clock.paused}
        <p>{t('clock.notice.paused')}</p>
      {:else if clock.kind === 'slow' && left}
        <p>{t('clock.due', { when: moment(clock.deadline!) })}</p>
      {/if}
      <p class="muted">
        {t('clock.summary', { rule: ruleText(clock), then: clock.at_deadline })}
      </p>
      <ClockActions {session} done={() => (open = false)} />
    </div>
  </Dialog>
{/if}

<style>
  .time {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    height: 100%;
  }
  /* As wide with an icon as with a time, so that the bar's buttons stay where they are. */
  .face {
    display: grid;
    place-items: center;
    min-width: 4.2em;
    height: 32px;
    border-radius: 8px;
    background: rgb(255 255 255 / 0.14);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }
  .slow {
    min-width: 5.4em;
  }
  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }
  .low {
    background: var(--low-time);
    color: #fff;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
  }
  li > span:last-child {
    flex: none;
  }
  li.running {
    background: var(--accent-soft);
    font-weight: 700;
  }
  @media (max-width: 700px) {
    .face {
      min-width: 3.6em;
      margin-left: 2px;
      font-size: var(--text-sm);
    }
    .slow {
      min-width: 5em;
      font-size: var(--text-xs);
    }
  }
</style>
