<!-- A player's leader at full size, with the guide to playing them. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { Dialog } from '$shell/widgets';
  import { getTabletop } from '../play/tabletop.svelte';
  import { leaderName } from '../text/names';
  import { slotsOf } from './boards';
  import LeaderBoard from './LeaderBoard.svelte';
  import LeaderGuide from './LeaderGuide.svelte';

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const table = getTabletop();
  const board = $derived(table.view.players[seat]);
  const leader = $derived(board.board!);
  const own = $derived(seat === table.props.seat);
</script>

<Dialog
  title={t('arnak.leader.title', {
    own,
    who: table.players[seat].name,
    leader: leaderName(leader),
  })}
  width="46rem"
  {onclose}
>
  <div class="board"><LeaderBoard {seat} /></div>
  <LeaderGuide catalogue={table.catalogue} {leader} slots={slotsOf(table.catalogue, board)} />
  {#snippet actions()}
    <button class="btn primary" data-action="close-leader" onclick={onclose}>
      {t(own ? 'arnak.leader.got-it' : 'common.close')}
    </button>
  {/snippet}
</Dialog>

<style>
  .board {
    max-width: 26rem;
    aspect-ratio: 2;
    margin: 0 auto var(--space-3);
  }
</style>
