<script lang="ts">
  import type { Snippet } from 'svelte';
  import Timer from '~icons/lucide/timer';
  import Bin from '~icons/lucide/trash-2';
  import { deleteTable, isOver, isTutorial } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import { gameBox } from '../games';
  import { t } from '../i18n';
  import { playersOf } from '../players';
  import RatedBadge from '../standings/RatedBadge.svelte';
  import Place from '../table/results/Place.svelte';
  import Action from '../widgets/Action.svelte';
  import PlayerName from '../widgets/PlayerName.svelte';
  import { clockNote, progressText, soloText, standingText } from './row-words';

  interface Props {
    table: TableInfo;
    actions?: Snippet<[TableInfo]>;
    /** If given, the row offers to delete the table. */
    ondeleted?: () => void;
  }

  let { table, actions, ondeleted }: Props = $props();
  const players = $derived(playersOf(table));
  const placeOf = (index: number) => table.result?.places[index] ?? 0;
  const present = $derived(
    players
      .filter(({ index }) => table.seats[index]?.kind !== 'open')
      .sort((a, b) => placeOf(a.index) - placeOf(b.index)),
  );
  const Cover = $derived(gameBox(table.game)?.Cover);
  const game = $derived(t(`${table.game}.title`));
  const solo = $derived(soloText(table));
  const clock = $derived(clockNote(table));
  const seated = $derived(table.you.seats.length > 0);
  const free = $derived(table.status === 'waiting' && !seated);

  const remove = async () => (await deleteTable(table)) && ondeleted?.();
</script>

<div class={['panel', { urgent: table.you.your_turn, free }]} data-table={table.id}>
  <span class="art" aria-hidden="true"><Cover /></span>
  <a href="/table/{table.id}">
    <span class="top">
      <strong><bdi>{table.title ?? game}</bdi></strong>
      {#if table.title}<span class="muted">{game}</span>{/if}
      <RatedBadge {table} />
      {#if isTutorial(table)}<span class="badge">{t('learn.tutorial')}</span>{/if}
      {#if free && table.known_deal}<span class="badge">{t(`deal.${table.known_deal}`)}</span>{/if}
      {#if table.listed && seated && !isOver(table)}<span class="badge">
          {t('lobby.listed')}
        </span>{/if}
    </span>
    <span class="players">
      {#each present as player (player.index)}
        <span>
          <PlayerName {player} />{#if table.result}<span class="score">
              {table.result.scores[player.index]}
            </span>{/if}
          <Place {table} index={player.index} />
        </span>
      {/each}
      {#if solo}<span>{solo}</span>{/if}
    </span>
    <span class="bottom">
      <span class="standing">{standingText(table, players)}</span>
      {#if clock}<span class={['clock', { due: clock.urgent }]} data-clock>
          <Timer />{clock.text}
        </span>{/if}
      <span class="muted">{progressText(table, players)}</span>
    </span>
  </a>
  {#if ondeleted}
    <Action class="quiet icon" data-action="delete" aria-label={t('host.delete')} run={remove}>
      <Bin />
    </Action>
  {/if}
  {#if actions}<div class="button-row">{@render actions(table)}</div>{/if}
</div>

<style>
  .panel {
    position: relative;
    display: grid;
    grid-template: 1fr auto / 84px minmax(0, 1fr) auto;
    height: 100%;
    padding: 0;
    border-radius: var(--radius);
  }
  /* The whole row is the link, and its buttons lie on top. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .panel :global(.btn) {
    position: relative;
  }
  .panel > :global(.icon) {
    align-self: start;
  }
  .button-row {
    grid-column: 2 / -1;
    padding: 0 var(--space-3) var(--space-3);
  }
  .panel:hover {
    border-color: var(--accent);
  }
  .urgent {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      var(--shadow-1);
  }
  .art {
    position: relative;
    grid-row: span 2;
    overflow: hidden;
    border-radius: 9px 0 0 9px;
  }
  .art > :global(*) {
    position: absolute;
    inset: 0;
  }
  a {
    display: grid;
    color: inherit;
    text-decoration: none;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }
  .top,
  .bottom,
  .players {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  .top {
    row-gap: 2px;
  }
  .top > :global(.badge) {
    align-self: center;
  }
  strong {
    font: 700 var(--text-md) var(--font-display);
    overflow-wrap: anywhere;
  }
  .muted {
    overflow-wrap: anywhere;
    font-size: var(--text-xs);
  }
  .score {
    margin-left: var(--space-1);
    padding: 0 6px;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }
  .bottom {
    align-self: end;
  }
  .clock > :global(svg) {
    margin-right: 2px;
    vertical-align: -0.2em;
  }
  .due {
    color: var(--danger);
    font-weight: 600;
  }
  .free .standing {
    color: var(--accent);
    font-weight: 700;
  }
  .standing {
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }
  .urgent .standing {
    padding: 0 var(--space-2);
    border-radius: 99px;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
</style>
