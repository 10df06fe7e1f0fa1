<!-- The choices of a seat that this browser holds. Each is sent as it is made. -->
<script lang="ts">
  import { api, atSeat, reply } from '../../api/client';
  import { attempt } from '../../api/problems';
  import { server } from '../../api/server.svelte';
  import type { Session } from '../session/session.svelte';
  import { openChoices } from './choices';
  import SeatChoices from './SeatChoices.svelte';

  let { session, seat }: { session: Session; seat: number } = $props();
  const { table } = $derived(session);
  const game = $derived(server.game(table.game)!);
  let wanted = $state.raw<Record<string, string>>({});
  let sending = Promise.resolve();

  // One at a time, so that the last of several quick picks is the one that stands.
  async function send(options: typeof wanted): Promise<void> {
    if (options !== wanted) return;
    const request = { params: atSeat(table.id, seat), body: { options } };
    await attempt(async () =>
      session.adopt(
        await reply(api.PUT('/api/v1/tables/{table_id}/seats/{seat}/options', request)),
      ),
    );
    if (options === wanted) wanted = {};
  }

  function onpick(): void {
    const options = wanted;
    sending = sending.then(() => send(options));
  }
</script>

{#if openChoices(game, table).length}
  <section class="panel v-stack"><SeatChoices {table} {seat} bind:wanted {onpick} /></section>
{/if}
