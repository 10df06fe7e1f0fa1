<!-- Who sits where, with what a seat's holder or the host can do about it. -->
<script lang="ts">
  import Pencil from '~icons/lucide/pencil';
  import DeviceLinkDialog from '../../account/DeviceLinkDialog.svelte';
  import { me } from '../../account/me.svelte';
  import { api, atSeat, reply } from '../../api/client';
  import { server } from '../../api/server.svelte';
  import { isOver } from '../../api/tables';
  import type { Link } from '../../api/types';
  import SeatTime from '../../clocks/SeatTime.svelte';
  import type { Player } from '../../game';
  import { rich, t } from '../../i18n';
  import { keptFor } from '../../lobby/invitations';
  import SeatInvitation from '../../lobby/SeatInvitation.svelte';
  import { playersOf } from '../../players';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import PlayerName from '../../widgets/PlayerName.svelte';
  import { confirm } from '../../widgets/popups.svelte';
  import type { Session } from '../session/session.svelte';
  import NameForm from './NameForm.svelte';
  import { letBotPlay, takeSeatBack } from './requests';
  import SeatLinkDialog from './SeatLinkDialog.svelte';

  type Step = 'resign' | 'reissue' | 'to-bot' | 'leave' | 'empty' | 'give';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  const stillIn = $derived(table.seats.filter((seat) => !seat.resigned).length);
  const seatsToSpare = $derived(
    table.you.host && (table.you.seats.length > 1 || table.origin === 'import'),
  );
  const mayReissue = $derived(table.rated ? server.info.operator : table.you.host);
  let links = $state.raw<{ link: Link; hostLink?: Link; who?: string } | null>(null);
  let movingDevice = $state.raw<Player | null>(null);
  let renaming = $state.raw<Player | null>(null);

  const at = (player: Player) => ({ params: atSeat(table.id, player.index) });
  const agreed = (action: Step, player: Player) =>
    confirm({
      title: t(`seat.${action}`),
      text: rich(`seat.${action}-question`, { who: { player }, players: stillIn }),
      action: t(`seat.${action}`),
      danger: action === 'resign',
    });

  async function showLink(player: Player): Promise<void> {
    const make = (host: boolean) =>
      reply(
        api.POST('/api/v1/tables/{table_id}/seats/{seat}/link', {
          params: { ...at(player).params, query: { host } },
        }),
      );
    links = { link: await make(false), hostLink: table.you.host ? await make(true) : undefined };
    movingDevice = null;
  }

  async function reissue(player: Player): Promise<void> {
    if (!(await agreed('reissue', player))) return;
    links = {
      link: await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/reissue', at(player))),
      who: player.name,
    };
  }

  async function rename(name: string): Promise<void> {
    const request = { ...at(renaming!), body: { name } };
    session.adopt(await reply(api.PUT('/api/v1/tables/{table_id}/seats/{seat}/name', request)));
    if (table.you.seats.length === 1) me.keepName(name);
    renaming = null;
  }

  async function vacate(step: Step, player: Player): Promise<void> {
    // The waiting room may take this list's place before the reply comes.
    const here = session;
    if (table.seats[player.index].kind === 'person' && !(await agreed(step, player))) return;
    const after = await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/leave', at(player)));
    here.adopt(after);
    here.heldSeats.forget(player.index);
  }

  async function resign(player: Player): Promise<void> {
    if (await agreed('resign', player))
      session.adopt(
        await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/resign', at(player))),
      );
  }

  async function handToBot(player: Player): Promise<void> {
    if (table.seats[player.index].kind === 'open' || (await agreed('to-bot', player)))
      await letBotPlay(session, player.index);
  }
</script>

<ul class="bare-list">
  {#each playersOf(table, 0) as player (player.index)}
    {const seat = $derived(table.seats[player.index])}
    {const own = $derived(table.you.seats.includes(player.index))}
    {const live = $derived(!isOver(table) && !seat.resigned)}
    <li data-seat={player.index}>
      <p class={{ open: seat.kind === 'open' }}>
        <PlayerName {player} />
        {#if own && !isOver(table)}
          <button
            class="btn quiet icon"
            data-action="rename"
            aria-label={t('seat.rename')}
            onclick={() => (renaming = player)}
          >
            <Pencil />
          </button>
        {/if}
        {#if own}<span class="badge">{t('seat.yours')}</span>{/if}
        {#if seat.invitation}<span class="badge" data-invitation>
            {t(keptFor(seat) ? 'invitation.sent' : 'invitation.declined', seat.invitation)}
          </span>{/if}
        {#if seat.resigned}<span class="badge">{t('seat.resigned')}</span>
        {:else if seat.kind === 'person' && seat.bot}<span class="badge">
            {t('seat.bot-plays')}
          </span>{/if}
        {#if table.status !== 'waiting'}<span class="muted">
            <SeatTime {session} seat={player.index} />
          </span>{/if}
      </p>
      <div class="button-row">
        {#if own && table.you.seats.length === 1}
          <button class="btn" data-action="other-device" onclick={() => (movingDevice = player)}>
            {t('seat.link')}
          </button>
        {:else if own}
          <!-- At a shared screen the seat is likely a friend's, who must not become this player. -->
          <Action data-action="seat-link" run={() => showLink(player)}>
            {t('join-link.seat')}
          </Action>
        {:else if mayReissue && seat.kind === 'person'}
          <Action data-action="reissue" run={() => reissue(player)}>{t('seat.reissue')}</Action>
        {/if}
        {#if live && seat.kind === 'open' && table.you.host}
          <SeatInvitation {session} seat={player.index} />
        {/if}
        {#if live && seat.kind !== 'bot' && !keptFor(seat) && (own || table.you.host)}
          {#if seat.bot}
            <Action data-action="take-back" run={() => takeSeatBack(session, player.index)}>
              {t('seat.take-back')}
            </Action>
          {:else if !table.rated && (seat.kind === 'open' || (table.status === 'playing' && (own || !table.clock)))}
            <Action data-action="to-bot" run={() => handToBot(player)}>{t('seat.to-bot')}</Action>
          {/if}
        {/if}
        {#if live && table.status === 'waiting' && seat.kind !== 'open' && (own || table.you.host)}
          {const step = $derived(own ? 'leave' : 'empty')}
          <Action data-action={step} run={() => vacate(step, player)}>{t(`seat.${step}`)}</Action>
        {/if}
        {#if own && live && table.status === 'playing'}
          {#if seatsToSpare}
            <Action data-action="give" run={() => vacate('give', player)}>{t('seat.give')}</Action>
          {/if}
          <Action class="danger" data-action="resign" run={() => resign(player)}>
            {t('seat.resign')}
          </Action>
        {/if}
      </div>
    </li>
  {/each}
</ul>

{#if movingDevice}
  <DeviceLinkDialog onclose={() => (movingDevice = null)}>
    <Action data-action="seat-link" run={() => showLink(movingDevice!)}>
      {t('join-link.seat-only')}
    </Action>
  </DeviceLinkDialog>
{/if}

{#if links}<SeatLinkDialog {...links} onclose={() => (links = null)} />{/if}

{#if renaming}
  <Dialog title={t('seat.rename')} onclose={() => (renaming = null)}>
    <NameForm
      {table}
      seat={renaming.index}
      start={table.seats[renaming.index].name ?? ''}
      send={rename}
    >
      <button class="btn primary" data-action="save-name">{t('seat.rename')}</button>
    </NameForm>
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 52px;
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }
  [data-invitation] {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .open {
    color: var(--ink-soft);
  }
  .button-row:not(:has(:global(*))) {
    display: none;
  }
</style>
