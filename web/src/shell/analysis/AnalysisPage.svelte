<!-- Opens the spot that the address names, with its branches. -->
<script lang="ts">
  import { isRefusal, Refusal } from '../api/client';
  import { t } from '../i18n';
  import Await from '../page/Await.svelte';
  import { ScratchBoard, showSpot } from '../scratch/board.svelte';
  import { spotInAddress } from '../scratch/spot';
  import { toast } from '../widgets/popups.svelte';
  import AnalysisBoard from './AnalysisBoard.svelte';
  import { Branches, stepsOf } from './branches.svelte';

  const MOST_BRANCHES = 100;

  /** A link may be cut short in the middle of a move, or be older than a corrected rule. */
  function asFarAsLegal<Found>(moves: string[], open: (moves: string[]) => Promise<Found>) {
    return open(moves).catch((error) => {
      if (!isRefusal(error, 'illegal-move')) throw error;
      toast(t('analysis.cut-short'));
      return open(moves.slice(0, Number(error.values.index)));
    });
  }

  async function load() {
    const spot = await spotInAddress();
    if (!spot) throw new Refusal('bad-position-link');
    const { source } = spot;
    const [board, ...lines] = await Promise.all([
      asFarAsLegal(spot.moves, (moves) => ScratchBoard.open({ source, moves })),
      ...(spot.branches ?? [])
        .slice(0, MOST_BRANCHES)
        .map((line) => asFarAsLegal(line, (moves) => showSpot({ source, moves }))),
    ]);
    const branches = new Branches();
    for (const { log } of lines) branches.visit(stepsOf(log));
    branches.visit([]);
    return { board, branches };
  }
</script>

<Await {load}>
  {#snippet children(loaded)}<AnalysisBoard {...loaded} />{/snippet}
</Await>
