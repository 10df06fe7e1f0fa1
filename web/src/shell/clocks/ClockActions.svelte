<!-- Nudging, at any table, and asking to pause, at one with a clock. -->
<script lang="ts">
  import Bell from '~icons/lucide/bell-ring';
  import Pause from '~icons/lucide/pause';
  import { t } from '../i18n';
  import { playersOf } from '../players';
  import type { Session } from '../table/session/session.svelte';
  import Action from '../widgets/Action.svelte';
  import { answer, nudge, playing } from './requests';
  import { serverTime } from './time';
  import { roughly } from './words';

  let { session, done }: { session: Session; done: () => void } = $props();
  const table = $derived(session.table);
  const { you, clock, next_nudge: nextNudge } = $derived(table);
  const mayNudge = $derived(nextNudge !== null && !you.your_turn && (you.host || you.seats.length));
  const wait = $derived(
    mayNudge && nextNudge! > table.waiting_since ? nextNudge! - serverTime(session.clockSkew) : 0,
  );
  const held = $derived(playing(table).map((seat) => you.seats.includes(seat)));
  const mayPause = $derived(
    table.status === 'playing' &&
      clock &&
      !clock.paused &&
      !clock.agreed.length &&
      held.includes(true),
  );
</script>

{#if mayNudge || mayPause}
  <div class="button-row">
    {#if mayNudge}
      <Action data-action="nudge" disabled={wait > 0} run={() => nudge(session).then(done)}>
        <Bell />
        {wait > 0
          ? t('clock.nudged', { time: roughly(Math.ceil(wait)) })
          : t('clock.nudge', { who: playersOf(table)[table.to_move!].name })}
      </Action>
    {/if}
    {#if mayPause}
      <Action data-action="pause" run={() => answer(session, true).then(done)}>
        <Pause />{t(held.includes(false) ? 'clock.ask-pause' : 'clock.pause')}
      </Action>
    {/if}
  </div>
{/if}
