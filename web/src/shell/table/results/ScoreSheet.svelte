<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import type { TableInfo } from '../../api/types';
  import { withMinus } from '../../format';
  import type { BaseView, Player } from '../../game';
  import type { LoadedGame } from '../../games';
  import { t } from '../../i18n';
  import PlayerMark from '../../widgets/PlayerMark.svelte';
  import Place from './Place.svelte';
  import { totalText } from './sheet';

  interface Props {
    game: LoadedGame;
    players: Player[];
    sheet: BaseView['sheet'];
    /** An earlier sheet, to show what was gained since. */
    before?: BaseView['sheet'];
    /** The table, where the sheet is its latest: it tells the places, and who resigned. */
    table?: TableInfo;
  }

  let { game, players, sheet, before, table }: Props = $props();
  const winners = $derived(table?.result?.winners ?? []);
  const categories = $derived(
    game.module.scoreCategories.filter((name) => sheet.some((entry) => !entry || name in entry)),
  );
  const largest = $derived(
    Math.max(1, ...sheet.flatMap((entry) => Object.values(entry ?? {}).map(Number))),
  );
  const signed = (points: number) => (points > 0 ? `+${points}` : withMinus(points));
</script>

<table class="figures">
  <thead>
    <tr>
      <td></td>
      {#each players as player (player.index)}
        <th scope="col" class={{ won: winners.includes(player.index) }}>
          {#if winners.includes(player.index)}<span
              class="crown"
              role="img"
              aria-label={t('score.winner')}
            >
              <Crown />
            </span>{/if}
          <PlayerMark {player} size="1.6em" /><bdi>{player.name}</bdi>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each categories as category (category)}
      <tr>
        <th scope="row">{t(`${game.name}.score.${category}`)}</th>
        {#each players as { index, colour } (index)}
          {const points = $derived(sheet[index] ? sheet[index][category] : null)}
          {const gain = $derived(
            before && points != null ? points - (before[index]?.[category] ?? 0) : 0,
          )}
          <td
            class={{ won: winners.includes(index) }}
            style:--share="{(100 * Math.max(0, points ?? 0)) / largest}%"
            style:--colour={colour}
          >
            {points === null ? '?' : points === undefined ? '–' : withMinus(points)}
            {#if gain}<small>({signed(gain)})</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t('score.total')}</th>
      {#each players as { index } (index)}<td class={{ won: winners.includes(index) }} data-total>
          {totalText(sheet[index])}
        </td>{/each}
    </tr>
    {#if table && (table.result || table.seats.some((seat) => seat.resigned))}
      <tr class="places">
        <th scope="row">{t('score.places')}</th>
        {#each players as { index } (index)}
          <td class={{ won: winners.includes(index) }}><Place {table} {index} /></td>
        {/each}
      </tr>
    {/if}
  </tfoot>
</table>

<style>
  table {
    table-layout: fixed;
  }
  table thead td {
    width: 28%;
  }
  table thead th {
    padding-inline: 2px;
  }
  tbody th {
    font-size: var(--text-sm);
  }
  bdi {
    display: block;
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
  tbody td {
    background: linear-gradient(90deg, var(--colour) var(--share), transparent 0) center bottom
      3px / 76% 3px no-repeat;
  }
  table .won {
    background-color: color-mix(in srgb, var(--gold) 22%, transparent);
  }
  thead .won {
    border-radius: var(--radius) var(--radius) 0 0;
  }
  .crown {
    display: block;
    color: var(--warning);
    font-size: var(--text-lg);
    line-height: 1;
  }
  small {
    color: var(--ink-soft);
  }
  table tfoot tr > * {
    border-top: 2px solid var(--line-strong);
    border-bottom: 0;
    font-weight: 700;
  }
  tfoot td {
    font-size: var(--text-lg);
  }
  table tfoot .places > * {
    border-top: 0;
    font-size: var(--text-md);
    vertical-align: top;
  }
  .places :global(small) {
    display: block;
  }
</style>
