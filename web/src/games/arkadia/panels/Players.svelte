<!-- Each player's banners and cards, and their screen or what is behind it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { PlayerMark, Rich } from '$shell/widgets';
  import Hidden from '~icons/lucide/eye-off';
  import Icon from '../art/Icon.svelte';
  import { COLOURS, CREWS } from '../art/palette';
  import { cardText, goldText, sealsText, workersText } from '../text/names';
  import type { Table } from '../types';

  let { table }: { table: Table } = $props();
  const view = $derived(table.view);
</script>

<ul data-players>
  {#each view.seats as held, seat (seat)}
    {const player = $derived(table.players[seat])}
    <li
      class={{ moving: view.to_move === seat }}
      aria-current={view.to_move === seat}
      style:--crew={CREWS[seat].base}
      data-seat={seat}
    >
      <div class="head">
        <span class="mark" data-glide="seat-{seat}"><PlayerMark {player} /></span>
        <bdi>{player.name}</bdi>
        <span role="img" aria-label={t('arkadia.name.cards', { count: held.cards })}>
          <Icon of="card" count={held.cards} />
        </span>
        <span role="img" aria-label={t('arkadia.name.banners', { count: held.banners })}>
          <Icon of="banner" {seat} count={held.banners} />
        </span>
      </div>
      {#if held.seals && seat !== table.seat}
        <div class="open">
          {#each COLOURS as colour (colour)}<Rich
              text={sealsText(colour, held.seals[colour])}
            />{/each}
          <Rich
            text={[
              workersText(seat, held.workers ?? 0),
              workersText(null, held.neutrals ?? 0),
              goldText(held.gold ?? 0),
            ]}
          />
        </div>
      {:else}
        <p class="screen" data-screen={seat}>
          {#if held.seals}<span>{t('arkadia.players.you')}</span>{:else}<span>
              <Hidden />{t('arkadia.players.screen')}
            </span>{/if}
        </p>
      {/if}
      {#if held.hand && seat !== table.seat}
        <p class="cards">
          {#each held.hand as card, slot (slot)}<span><Rich text={cardText(card)} /></span>{/each}
        </p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(165px, 1fr));
    gap: 6px;
    padding: 0;
    font-size: var(--text-sm);
    list-style: none;
  }
  li {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  .moving {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--gold);
  }
  .head {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 3px 6px;
  }
  .mark {
    display: flex;
    font-size: 1.15em;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .open {
    --icon: 19px;
    display: flex;
    justify-content: space-between;
    padding: 3px 6px;
    border-top: 3px solid var(--crew);
    font-size: var(--text-xs);
  }
  .open :global(.icon) {
    flex-direction: column-reverse;
    gap: 0;
    line-height: 1.15;
  }
  /* A striped awning with a scalloped hem. */
  .screen {
    display: grid;
    place-items: center;
    height: 30px;
    background:
      radial-gradient(circle at 50% 0, transparent 7px, var(--surface-sunken) 7.5px) 0 100% / 14px
        8px repeat-x,
      repeating-linear-gradient(90deg, var(--crew) 0 14px, #fff3d9 0 28px);
  }
  .screen span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-top: -4px;
    padding: 0 var(--space-2);
    border-radius: 99px;
    background: var(--surface);
    font-size: 11px;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding: 0 4px 3px;
    font-size: var(--text-xs);
  }
  @container table (max-width: 1240px) or (max-height: 700px) {
    ul {
      gap: 4px;
      font-size: var(--text-xs);
    }
    .head {
      --icon: 15px;
      padding-block: 0;
    }
    .screen {
      height: 26px;
    }
  }
  @container table (max-width: 700px) or (max-height: 520px) {
    .open {
      --icon: 13px;
      padding: 0 6px;
      border-top-width: 2px;
      font-size: 11px;
    }
  }
</style>
