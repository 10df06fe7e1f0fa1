<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Analyse from '~icons/lucide/microscope';
  import List from '~icons/lucide/puzzle';
  import Again from '~icons/lucide/rotate-ccw';
  import { t } from '../i18n';
  import Await from '../page/Await.svelte';
  import { navigate } from '../router.svelte';
  import ScratchTable from '../scratch/ScratchTable.svelte';
  import { openAt } from '../scratch/spot';
  import BarButton from '../table/frame/BarButton.svelte';
  import ManualDialog from '../table/frame/ManualDialog.svelte';
  import PuzzleCard from './PuzzleCard.svelte';
  import { Solving } from './solving.svelte';

  let { game, id }: { game: string; id: string } = $props();
  let reading = $state(false);
</script>

<Await load={() => Solving.open(game, id)}>
  {#snippet children(solving)}
    {const { board, solved, score } = $derived(solving)}
    <ScratchTable
      {board}
      heading={t(`${game}.title`)}
      highlighted={solving.steps.map(({ move }) => move)}
      status={score === null ? null : t(solved ? 'puzzles.solved' : 'puzzles.missed')}
      hint={solving.askHint}
      data-revision={board.moves.length}
      data-link="open"
    >
      {#snippet bar()}
        <BarButton
          Icon={List}
          label={t('puzzles.all')}
          data-action="puzzles"
          onclick={() => navigate(`/puzzles/${game}`)}
        />
      {/snippet}
      {#snippet tools()}
        <BarButton Icon={Book} label={t('learn.rules')} spare onclick={() => (reading = true)} />
        <BarButton
          Icon={Again}
          label={t('puzzles.retry')}
          data-action="restart"
          onclick={solving.retry}
        />
        <BarButton
          Icon={Analyse}
          label={t('puzzles.analyse')}
          data-action="analyse"
          onclick={() =>
            openAt('/analysis', { ...board.spot, moves: board.result ? [] : board.moves })}
        />
      {/snippet}
      {#snippet coach()}<PuzzleCard {solving} />{/snippet}
    </ScratchTable>
    {#if reading}
      <ManualDialog game={board.game} view={board.view} onclose={() => (reading = false)} />
    {/if}
  {/snippet}
</Await>
