<!-- The players in the top bar, with their scores so far; a click opens the score sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableInfo } from '../../api/types';
  import type { BaseView, Player } from '../../game';
  import type { LoadedGame } from '../../games';
  import { t } from '../../i18n';
  import Dialog from '../../widgets/Dialog.svelte';
  import PlayerMark from '../../widgets/PlayerMark.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { knownTotal, totalText } from './sheet';

  interface Props {
    game: LoadedGame;
    players: Player[];
    view: BaseView;
    /** The table, where the view is its latest. */
    table?: TableInfo;
    extra?: Snippet<[Player]>;
  }

  let { game, players, view, table, extra }: Props = $props();
  const result = $derived(table?.result);
  const sheet = $derived(result?.breakdown ?? view.sheet);
  let open = $state(false);
</script>

<button
  class={['scores', { crowded: players.length > 2 }]}
  data-action="scores"
  onclick={() => (open = true)}
>
  <span class="visually-hidden">{t('score.title')}</span>
  {#each players as player (player.index)}
    <span
      class={[
        'player',
        { ringed: result ? result.winners.includes(player.index) : player.index === view.to_move },
      ]}
    >
      <PlayerMark {player} />
      <bdi>{player.name}</bdi>
      <strong>{totalText(sheet[player.index])}</strong>
      <span class="extra">
        {#if result}{t('score.place', {
            place: result.places[player.index],
          })}{:else}{@render extra?.(player)}{/if}
      </span>
    </span>
  {/each}
</button>

{#if open}
  <Dialog title={t('score.title')} width="36rem" onclose={() => (open = false)}>
    <div class="v-stack">
      <ScoreSheet {game} {players} {sheet} {table} />
      {#if !result && view.to_move !== null}
        <p class="muted">
          {t('score.so-far')}
          {#if view.sheet.some((entry) => knownTotal(entry).partial)}{t('score.hidden')}{/if}
        </p>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .scores {
    position: relative;
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    height: 100%;
    margin-inline: auto;
    font-size: var(--text-sm);
  }
  .player {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: 32px;
    padding: 0 10px 0 var(--space-2);
    border: 1px solid transparent;
    border-radius: 16px;
    background: rgb(255 255 255 / 0.08);
    white-space: nowrap;
  }
  .scores:hover .player {
    background: rgb(255 255 255 / 0.14);
  }
  .ringed {
    border-color: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  bdi {
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  strong {
    padding-left: 6px;
    border-left: 1px solid rgb(255 255 255 / 0.25);
    line-height: 1.1;
    color: var(--gold);
    font-variant-numeric: tabular-nums;
  }
  .extra {
    color: #c9cfc4;
  }
  /* The name gets a line of its own, over the mark and the score. */
  @media (max-width: 1240px) {
    .player {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      align-content: center;
      gap: 1px 4px;
      height: 38px;
      padding-inline: 7px;
      border-radius: 8px;
      line-height: 1.2;
    }
    .player > :global(svg) {
      justify-self: end;
    }
    bdi {
      grid-area: 1 / 1 / auto / -1;
      font-size: 11px;
    }
    strong {
      padding: 0;
      border: 0;
    }
  }
  @media (max-width: 700px) {
    .scores {
      gap: 2px;
    }
    .player {
      grid-template-columns: 1fr 1fr;
    }
    strong {
      justify-self: start;
    }
    .extra {
      display: none;
    }
    .crowded bdi {
      position: absolute;
      clip-path: inset(50%);
    }
    .crowded .player {
      display: flex;
      flex-direction: column;
      justify-content: center;
      gap: 2px;
      padding-inline: 5px;
      font-size: var(--text-xs);
    }
  }
</style>
