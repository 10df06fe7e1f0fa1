<!-- What a player has won or suffered that needs no click: guardians, temple tiles, spells. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { tooltip } from '$shell/widgets';
  import type { Effect } from '../effects';
  import Signs from '../parts/Signs.svelte';
  import { signs } from '../text/signs';
  import { sentence } from '../text/words';
  import type { Board } from '../types';
  import Count from './Count.svelte';

  let { board }: { board: Board } = $props();

  const FORESEES = { falconer: 'guardian', explorer: 'tile', mystic: 'idol' } as const;
  const spells: Effect[] = $derived([
    ...board.lasting.map((effect) => ({ do: 'lasting', effect }) as const),
    ...(board.pieces?.foresight
      ? [{ do: 'foresee', what: FORESEES[board.board as keyof typeof FORESEES] } as const]
      : []),
  ]);
</script>

<Count of="guardian" n={board.guardians.length} />
{#if board.temple_tiles.length}<Count of="temple" n={board.temple_tiles.length} />{/if}
{#if board.fear_tiles}
  <Count of="fear" n={board.fear_tiles} label={t('arnak.player.fear', { n: board.fear_tiles })} />
{/if}
{#each spells as effect, index (index)}
  {const words = $derived(sentence(effect))}
  <span class="badge" role="img" aria-label={words} {@attach tooltip(words)}>
    <Signs of={signs(effect)} />
  </span>
{/each}

<style>
  .badge {
    --signs-wrap: nowrap;
  }
</style>
