<!-- The leader in front. The guide opens by itself the first time that this browser plays them. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { recall, remember } from '$shell/storage';
  import { getTabletop } from '../play/tabletop.svelte';
  import LeaderBoard from './LeaderBoard.svelte';
  import LeaderGuide from './LeaderGuide.svelte';

  let { compact }: { compact: boolean } = $props();

  const table = getTabletop();
  const leader = $derived(table.leader!);

  // A spectator and a replay have a leader in front too, but no move to make.
  const isOnTurn = $derived(table.props.legal.size > 0);
  // On the analysis board every seat takes its turn in front, and none is being played.
  const isStudied = $derived(table.props.ratings !== undefined);
  let lastShown = '';

  $effect(() => {
    const name = `arnak.tips.${leader}`;
    if (!isOnTurn || isStudied || lastShown === leader || recall(name, false)) return;
    lastShown = leader;
    remember(name, true);
    table.guide = table.front;
  });
</script>

<section class={{ compact }} aria-label={t('arnak.area.leader')}>
  <div class="board">
    <LeaderBoard seat={table.front} usable onportrait={() => (table.guide = table.front)} />
  </div>
  {#if compact}<LeaderGuide catalogue={table.catalogue} {leader} />{/if}
</section>

<style>
  section,
  .board {
    height: 100%;
  }
  .compact {
    padding: 8px;
    overflow: hidden auto;
  }
  .compact .board {
    max-width: 30rem;
    height: auto;
    aspect-ratio: 2;
    margin: 0 auto var(--space-3);
  }
</style>
