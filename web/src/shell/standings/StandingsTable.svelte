<script lang="ts">
  import { me } from '../account/me.svelte';
  import { api, reply } from '../api/client';
  import type { Standing } from '../api/types';
  import { oneDecimal } from '../format';
  import { t } from '../i18n';
  import { sameName, tagOf } from '../players';
  import Dialog from '../widgets/Dialog.svelte';
  import Fault from '../widgets/Fault.svelte';
  import Meetings from './Meetings.svelte';
  import { rankOf } from './ranks';

  interface Props {
    players: Standing[];
    query: { game: string; from?: string; to?: string };
  }

  let { players, query }: Props = $props();
  let opened = $state.raw<Standing | null>(null);

  /** Namesakes get the same tag as in the list of players. */
  function nameOf({ id, name }: Pick<Standing, 'id' | 'name'>): string {
    const shared = !name || players.some((x) => x.id !== id && sameName(x.name ?? '', name));
    return (name ?? t('standings.unnamed')) + (shared ? ` #${tagOf(id)}` : '');
  }

  const rivalsOf = ({ id: player }: Standing) =>
    reply(api.GET('/api/v1/standings/head-to-head', { params: { query: { ...query, player } } }));
</script>

<table class="figures">
  <thead>
    <tr>
      <th scope="col" aria-label={t('score.places')}>#</th>
      <th scope="col" class="name">{t('standings.player')}</th>
      {#each ['rating', 'played', 'wins', 'mean'] as column (column)}
        <th scope="col">{t(`standings.${column}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each players as player (player.id)}
      {const rank = $derived(rankOf(player, players))}
      <tr class={{ own: player.id === me.id }} data-player={player.id}>
        <td><span class="rank" data-rank={rank}>{rank}</span></td>
        <th scope="row" class="name">
          <button onclick={() => (opened = player)}><bdi>{nameOf(player)}</bdi></button>
          {#if player.id === me.id}<span class="badge">{t('seat.yours')}</span>{/if}
        </th>
        <td class="rating">{oneDecimal(player.rating)}</td>
        <td>{player.played}</td>
        <td>{player.wins}</td>
        <td>{player.mean_score === null ? '–' : oneDecimal(player.mean_score)}</td>
      </tr>
    {/each}
  </tbody>
</table>

{#if opened}
  <Dialog
    title={t('standings.head-to-head', { name: nameOf(opened) })}
    onclose={() => (opened = null)}
  >
    {#await rivalsOf(opened)}
      <p class="muted">{t('common.loading')}</p>
    {:then { rivals }}
      <Meetings rows={rivals.map((rival) => ({ ...rival, label: nameOf(rival) }))} />
    {:catch error}
      <Fault {error} />
    {/await}
  </Dialog>
{/if}

<style>
  .figures :is(th, td) {
    padding-inline: var(--space-1);
  }
  .figures tbody :is(th, td) {
    padding-block: 2px;
  }
  .figures tr > :first-child {
    width: 32px;
    text-align: center;
  }
  .figures .name {
    width: 42%;
    text-align: start;
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    color: var(--accent);
    font-weight: 600;
    text-align: start;
    overflow-wrap: anywhere;
  }
  button:hover {
    text-decoration: underline;
  }
  .own {
    background: var(--accent-soft);
  }
  .rating {
    font-weight: 700;
  }
  .rank {
    display: inline-grid;
    place-items: center;
    min-width: 26px;
    height: 26px;
    border-radius: 13px;
    font-size: var(--text-sm);
    font-weight: 700;
  }
  [data-rank='1'],
  [data-rank='2'],
  [data-rank='3'] {
    background: var(--gold);
    color: var(--on-gold);
  }
  [data-rank='2'] {
    background: #cfd3d6;
  }
  [data-rank='3'] {
    background: #dfac82;
  }
  @media (width < 30rem) {
    .figures {
      width: calc(100% + 2 * var(--space-2));
      margin-inline: calc(-1 * var(--space-2));
      font-size: var(--text-sm);
    }
    .figures thead th {
      font-size: var(--text-xs);
    }
  }
</style>
