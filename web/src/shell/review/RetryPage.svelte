<!-- Loads one seat's mistakes, in the order in which they were made. -->
<script lang="ts">
  import type { TableInfo } from '../api/types';
  import type { LoadedGame } from '../games';
  import Await from '../page/Await.svelte';
  import { navigate } from '../router.svelte';
  import { ScratchBoard } from '../scratch/board.svelte';
  import { Retry } from './retry.svelte';
  import RetryTable from './RetryTable.svelte';
  import { fetchReview, findingsOf, inTurnOrder, mistakesOf, seatAsked, spotOf } from './review';

  let { table }: { table: TableInfo; game: LoadedGame } = $props();

  async function load(): Promise<Retry | null> {
    const [seat, review] = [seatAsked(table), findingsOf(await fetchReview(table.id))];
    const mistakes = review ? mistakesOf(review, seat).sort(inTurnOrder) : [];
    if (mistakes.length) {
      const board = await ScratchBoard.open(spotOf(table.id, mistakes[0]), { seat });
      return new Retry(table.id, mistakes, board);
    }
    navigate(`/table/${table.id}/review?seat=${seat}`, { replace: true });
    return null;
  }
</script>

<Await {load}>
  {#snippet children(retry)}{#if retry}<RetryTable {table} {retry} />{/if}{/snippet}
</Await>
