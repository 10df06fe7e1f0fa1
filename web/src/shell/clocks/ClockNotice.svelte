<!-- A line that stays while the clock waits for the players: out of time, an offer, or a pause. -->
<script lang="ts">
  import Alarm from '~icons/lucide/alarm-clock';
  import Pause from '~icons/lucide/pause';
  import { list, rich, t } from '../i18n';
  import { playersOf } from '../players';
  import NoticeLine from '../table/frame/NoticeLine.svelte';
  import { letBotPlay } from '../table/seats/requests';
  import type { Session } from '../table/session/session.svelte';
  import Action from '../widgets/Action.svelte';
  import Rich from '../widgets/Rich.svelte';
  import { answer, playing } from './requests';
  import { moment } from './words';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  const { you } = $derived(table);
  const clock = $derived(table.status === 'playing' ? table.clock : null);
  const agreed = $derived(clock?.agreed ?? []);
  const awaited = $derived(playing(table).filter((seat) => !agreed.includes(seat)));
  const plays = $derived(playing(table).some((seat) => you.seats.includes(seat)));
  const asked = $derived(awaited.some((seat) => you.seats.includes(seat)));
  const names = (seats: number[]) => list(seats.map((n) => ({ player: playersOf(table)[n] })));

  const offer = $derived.by(() => {
    if (!agreed.length) return t('clock.notice.paused');
    const waiting = plays && !asked;
    const who = names(waiting ? awaited : agreed);
    if (!clock!.paused) return rich(`clock.notice.${waiting ? 'offered' : 'offer'}`, { who });
    const when = moment(clock!.resumes!);
    return rich(`clock.notice.${waiting ? 'waiting' : 'ready'}`, { who, when });
  });
</script>

<div role="status">
  {#if clock?.overdue}
    {const seat = $derived(clock.running!)}
    <NoticeLine data-clock-notice="overdue">
      <Alarm />
      {#if you.your_turn}
        <p>{t('clock.notice.you-out')}</p>
      {:else}
        <p><Rich text={rich('clock.notice.out', { who: names([seat]) })} /></p>
        {#if you.host || you.seats.length}
          <Action data-action="hand-over" run={() => letBotPlay(session, seat)}>
            {t('clock.hand-over')}
          </Action>
        {/if}
      {/if}
    </NoticeLine>
  {/if}
  {#if clock && (clock.paused || agreed.length)}
    <NoticeLine quiet={!asked || !agreed.length} data-clock-notice="pause">
      <Pause />
      <p><Rich text={offer} /></p>
      {#if asked}
        <Action class="primary" data-action="agree" run={() => answer(session, true)}>
          {t(clock.paused ? 'clock.go-on' : 'clock.pause')}
        </Action>
      {/if}
      {#if plays && !(asked && clock.paused)}
        <Action data-action="decline" run={() => answer(session, false)}>
          {t(asked ? 'clock.decline' : 'clock.withdraw')}
        </Action>
      {/if}
    </NoticeLine>
  {/if}
</div>
