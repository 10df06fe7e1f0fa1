<!-- Another player's holdings at a glance. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { RESOURCES } from '../effects';
  import { leaderOf } from '../leaders/boards';
  import LeaderLine from '../leaders/LeaderLine.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Count from './Count.svelte';
  import Helpers from './Helpers.svelte';
  import Home from './Home.svelte';
  import Panel from './Panel.svelte';
  import Played from './Played.svelte';
  import Trophies from './Trophies.svelte';

  let { seat }: { seat: number } = $props();

  const table = getTabletop();
  const board = $derived(table.view.players[seat]);
</script>

<Panel {seat}>
  {#if leaderOf(board)}<LeaderLine {seat} />{/if}
  <div class="line stock">
    {#each RESOURCES as resource (resource)}
      <Count of={resource} n={board.resources[resource]} />
    {/each}
  </div>
  <div class="line">
    <Home player={table.players[seat]} n={board.at_home} passed={board.passed} />
    <span data-glide="hand {seat}">
      <Count
        of="card"
        held="deck"
        n={board.hand_count}
        label={t('arnak.player.cards', { hand: board.hand_count, deck: board.deck_count })}
      />
    </span>
    <Count
      of="idol"
      n={board.idols}
      label={t('arnak.player.idols', { spare: board.idols, slotted: board.filled_slots })}
    />
    <Trophies {board} />
  </div>
  <div class="line helpers"><Helpers {seat} /><span class="played"><Played {seat} /></span></div>
</Panel>

<style>
  div.line.stock {
    --glyph: 1.25em;
    flex-wrap: nowrap;
    gap: 0;
  }
  .helpers {
    --helper: var(--summary-helper, 2.5em);
    --boon: var(--summary-helper, 2em);
  }
  .played {
    display: flex;
    flex: 1 1 4em;
    min-width: 0;
  }
</style>
