<!-- A seat's time left or, with no clock to count down, how long it has thought. -->
<script lang="ts">
  import { isOver } from '../api/tables';
  import { t } from '../i18n';
  import type { Session } from '../table/session/session.svelte';
  import { isLow, secondsLeft, serverTime } from './time';
  import { countdown } from './words';

  let { session, seat }: { session: Session; seat: number } = $props();
  const table = $derived(session.table);
  const clock = $derived(isOver(table) ? null : table.clock);
  const running = $derived(clock ? clock.running === seat : table.to_move === seat);
  const seconds = $derived.by(() => {
    if (clock) return secondsLeft(clock, seat, session.clockSkew);
    const waited = running ? serverTime(session.clockSkew) - table.waiting_since : 0;
    return Math.floor(table.seats[seat].thought + Math.max(0, waited));
  });
  // A bot's time is not counted, and a slow clock is full again at each turn.
  const counts = $derived(
    !clock || (!table.seats[seat].bot && (clock.kind === 'live' || table.to_move === seat)),
  );
</script>

{#if counts}
  <span
    class={{ running: clock && running, low: clock && running && isLow(clock, seconds) }}
    title={t(clock ? 'clock.time-left' : 'table.thinking-time')}
    data-seat-time={seat}
  >
    {countdown(seconds)}
  </span>
{/if}

<style>
  span {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  .running {
    font-weight: 700;
  }
  .low {
    padding-inline: 3px;
    border-radius: 4px;
    background: var(--low-time);
    color: #fff;
  }
</style>
