<!-- How long a seat has thought in this game. -->
<script lang="ts">
  import { clock } from '../../format';
  import { t } from '../../i18n';
  import type { Session } from '../session/session.svelte';

  let { session, seat }: { session: Session; seat: number } = $props();
  const table = $derived(session.table);
  const running = $derived(table.status === 'playing' && table.to_move === seat);
  let now = $state(0);
  const waited = $derived(running ? Math.max(0, now + session.clockSkew - table.waiting_since) : 0);

  $effect(() => {
    if (!running) return;
    const read = () => (now = Date.now() / 1000);
    const timer = setInterval(read, 1000);
    read();
    return () => clearInterval(timer);
  });
</script>

<span class="clock" title={t('table.thinking-time')}>
  {clock(table.seats[seat].thought + waited)}
</span>

<style>
  .clock {
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
