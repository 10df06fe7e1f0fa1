<!-- On a small screen, which of the panels is shown under the board. -->
<script lang="ts" module>
  export type Panel = 'hand' | 'supply' | 'castle' | 'prices' | 'players';
</script>

<script lang="ts">
  import type { Player } from '$shell/game';
  import { t } from '$shell/i18n';
  import { PlayerMark } from '$shell/widgets';
  import Castle from '~icons/lucide/castle';
  import Chart from '~icons/lucide/chart-line';
  import Hand from '~icons/lucide/hand';
  import Layers from '~icons/lucide/layers';

  interface Props {
    panels: Panel[];
    shown: Panel;
    players: Player[];
  }

  let { panels, shown = $bindable(), players }: Props = $props();
  const PICTURES = { hand: Hand, supply: Layers, castle: Castle, prices: Chart };
</script>

<nav aria-label={t('arkadia.panel.label')}>
  {#each panels as panel (panel)}
    <button aria-pressed={shown === panel} data-tab={panel} onclick={() => (shown = panel)}>
      <span class="picture">
        {#if panel === 'players'}
          {#each players as player (player.index)}
            <span data-glide="seat-{player.index}"><PlayerMark {player} size="14px" /></span>
          {/each}
        {:else}
          {const Picture = $derived(PICTURES[panel])}
          <Picture />
        {/if}
      </span>
      {t(`arkadia.tab.${panel}`)}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    border-top: 1px solid var(--line);
    background: var(--surface-sunken);
  }
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 46px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.3;
    outline-offset: -3px;
  }
  [aria-pressed='true'] {
    background: var(--surface);
    color: var(--accent);
    box-shadow: inset 0 -3px 0 var(--accent);
    font-weight: 700;
  }
  .picture,
  .picture span {
    display: flex;
    align-items: center;
    height: 20px;
    font-size: 15px;
  }
</style>
