<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { TableInfo } from '../api/types';
  import type { LoadedGame } from '../games';
  import FaultPage from '../page/FaultPage.svelte';
  import LiveTable from './LiveTable.svelte';
  import SeatLinkOffer from './seats/SeatLinkOffer.svelte';
  import { Session } from './session/session.svelte';
  import WaitingRoom from './waiting-room/WaitingRoom.svelte';

  let { table, game }: { table: TableInfo; game: LoadedGame } = $props();
  const session = new Session(untrack(() => table));
  onDestroy(() => session.close());

  // One page holds all of an ordinary game. If it fails to come, the log's button asks again.
  $effect(() => {
    if (game.module.wholeHistory && session.earlier.syncs > 0)
      untrack(() => session.earlier.load().catch(() => {}));
  });
</script>

{#if session.fault}
  <FaultPage error={session.fault} />
{:else}
  {#if session.stage.position}
    <LiveTable {session} {game} />
  {:else if table.status === 'waiting' || session.link === 'open'}
    <WaitingRoom {session} />
  {:else if session.link === 'lost'}
    <FaultPage error={session.obstacle} />
  {/if}
  <SeatLinkOffer {session} />
{/if}
