<script lang="ts">
  import { api, atTable, reply } from '../api/client';
  import { isOver } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import type { LoadedGame } from '../games';
  import Await from '../page/Await.svelte';
  import { route } from '../router.svelte';
  import { Replay, type Eyes } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import { fetchReview, findingsOf } from './review';

  let { table, game }: { table: TableInfo; game: LoadedGame } = $props();

  async function load() {
    const query = route.url.searchParams;
    const [{ steps }, { log }, review] = await Promise.all([
      reply(api.GET('/api/v1/tables/{table_id}/replay', { params: atTable(table.id) })),
      reply(api.GET('/api/v1/tables/{table_id}', { params: atTable(table.id) })),
      table.you.may_see_all ? fetchReview(table.id) : null,
    ]);
    const seats = isOver(table) ? table.seats.map((_, index) => index) : table.you.seats;
    const choices: Eyes[] = [...(isOver(table) ? ['everything' as const] : []), ...seats, 'public'];
    const shared = !isOver(table) && seats.length > 1;
    const replay = new Replay(
      table.id,
      steps.map((step) => step.revision),
      log,
      shared,
    );
    const step = Math.floor(Number(query.get('step'))) || 0;
    const asked = choices.find((eyes) => String(eyes) === query.get('eyes'));
    // On a shared screen no hand is shown unasked, nor by an address left in the history.
    await replay.go(step, shared ? 'public' : (asked ?? choices[0]));
    return { replay, choices, review: review && findingsOf(review) };
  }
</script>

<Await {load}>
  {#snippet children(loaded)}<ReplayTable {table} {game} {...loaded} />{/snippet}
</Await>
