<!-- A player's name, standing in the round and score. It opens everything that they own. -->
<script lang="ts">
  import First from '~icons/game-icons/pocket-watch';
  import { t } from '$shell/i18n';
  import { PlayerMark } from '$shell/widgets';
  import Points from '../parts/Points.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { counted } from '../text/names';
  import Holdings from './Holdings.svelte';

  let { seat }: { seat: number } = $props();

  const table = getTabletop();
  const { view } = $derived(table);
  const score = $derived(
    Object.values(view.sheet[seat] ?? {}).reduce<number>((sum, each) => sum + (each ?? 0), 0),
  );
  let open = $state(false);
</script>

<button data-action="holdings" onclick={() => (open = true)}>
  <PlayerMark player={table.players[seat]} />
  <span class="name">{table.players[seat].name}</span>
  {#if !view.rival && view.first_seat === seat}
    <span
      class="first"
      role="img"
      aria-label={t('arnak.player.first')}
      title={t('arnak.player.first')}
    >
      <First />
    </span>
  {/if}
  <span class="score" role="img" aria-label={counted('points', score)} data-held="score">
    <Points n={score} />
  </span>
</button>

{#if open}<Holdings {seat} onclose={() => (open = false)} />{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.35em;
    width: 100%;
    min-height: var(--heading-height, 0);
  }
  .name {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .first,
  .score {
    display: flex;
  }
  .score {
    margin-left: auto;
  }
</style>
