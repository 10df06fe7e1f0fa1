<!-- Tables that call for something stand above the games on offer, and the rest below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lock from '~icons/lucide/lock-keyhole';
  import { me } from '../account/me.svelte';
  import { api, atTable, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import type { TableInfo } from '../api/types';
  import { club } from '../club/club.svelte';
  import { t } from '../i18n';
  import { endInvitation, myKeptSeat } from '../lobby/invitations';
  import { mostUrgentFirst } from '../lobby/urgency';
  import { noteRecord } from '../new-game/usual';
  import NoticesOffer from '../notices/NoticesOffer.svelte';
  import { navigate } from '../router.svelte';
  import { openChoices } from '../table/waiting-room/choices';
  import Action from '../widgets/Action.svelte';
  import Fault from '../widgets/Fault.svelte';
  import ClubLinks from './ClubLinks.svelte';
  import HomeLinks from './HomeLinks.svelte';
  import { Lists } from './lists.svelte';
  import TableSection from './TableSection.svelte';

  let { children }: { children: Snippet } = $props();
  const lists = new Lists();
  const { active, over, invitations, lobby } = lists;
  lists.follow();
  $effect(() => noteRecord(over.tables.filter(({ result, you }) => result && you.seats.length)));

  const due = $derived(mostUrgentFirst(active.tables.filter(({ you }) => you.your_turn)));
  const idle = $derived(active.tables.filter(({ you }) => !you.your_turn));
  const others = $derived(lobby.tables.filter(({ id }) => !lists.ownIds.includes(id)));
  const open = $derived(others.filter(({ status }) => status === 'waiting'));
  const watchable = $derived(others.filter(({ status }) => status === 'playing'));
  const lobbyEndsOpen = $derived(lobby.tables.at(-1)?.status === 'waiting');
  const stranger = $derived(!me.name && !active.tables.length && !over.tables.length);
  const removal = $derived(server.info.operator ? lists.refresh : undefined);
  const ownRemoval = $derived(lists.everyone ? removal : undefined);

  const waitsForOthers = ({ seats, you }: TableInfo) =>
    you.seats.length > 0 && seats.some((seat, at) => !seat.bot && !you.seats.includes(at));

  async function accept(table: TableInfo): Promise<void> {
    // Sitting down may start the game, so a leader has to be picked first, in the waiting room.
    if (openChoices(server.game(table.game)!, table).length) return navigate(`/table/${table.id}`);
    const seat = myKeptSeat(table)!;
    const body = { seat, name: me.name || table.seats[seat].invitation!.name };
    await reply(api.POST('/api/v1/tables/{table_id}/sit', { params: atTable(table.id), body }));
    navigate(`/table/${table.id}`);
  }

  async function decline(table: TableInfo): Promise<void> {
    await endInvitation(table, myKeptSeat(table)!);
    await invitations.refresh();
  }
</script>

<Fault error={lists.fault} />
<!-- Waiting for the lists keeps them from pushing a button away from under a finger. -->
{#if lists.loaded}
  {#if stranger}
    <p class="muted sign-in">
      {t('sign-in.played-before')}
      <a href="/account#sign-in" data-action="to-sign-in">{t('sign-in.enter')}</a>
    </p>
  {/if}
  <TableSection name="turn" title={t('table.your-turn')} tables={due} ondeleted={ownRemoval} />
  <TableSection
    name="invitations"
    title={t('invitation.title')}
    tables={invitations.tables}
    list={invitations}
  >
    {#snippet actions(table)}
      <Action class="primary" data-action="accept" run={() => accept(table)}>
        {t('invitation.accept')}
      </Action>
      <Action data-action="decline" run={() => decline(table)}>{t('invitation.decline')}</Action>
    {/snippet}
  </TableSection>
  <TableSection
    name="active"
    title={t(lists.everyone ? 'lobby.all-tables' : 'home.my-games')}
    tables={idle}
    list={active}
    ondeleted={ownRemoval}
  />
  {#if active.tables.some(waitsForOthers)}<NoticesOffer />{/if}
  <TableSection
    name="open"
    title={t('lobby.open')}
    tables={open}
    list={lobbyEndsOpen ? lobby : undefined}
    ondeleted={removal}
  />
  {#if club.info?.admitted === false}
    <p class="panel closed">
      <Lock /><span>{t('club.closed')}</span>
      <a class="btn" href="/club" data-action="club-door">{t('club.join')}</a>
    </p>
  {/if}
  <ClubLinks />
  {@render children()}
  <TableSection
    name="watch"
    title={t('lobby.watch')}
    tables={watchable}
    list={lobbyEndsOpen ? undefined : lobby}
    ondeleted={removal}
  />
  <HomeLinks {lists} />
  <TableSection
    name="over"
    title={t('home.finished')}
    tables={over.tables}
    list={over}
    ondeleted={ownRemoval}
  />
{/if}

<style>
  .sign-in {
    margin-top: calc(-1 * var(--space-3));
    text-align: center;
  }
  .closed {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
  }
  .closed span {
    flex: 1;
  }
</style>
