<script lang="ts">
  import { me } from '../../account/me.svelte';
  import { api, atTable, reply } from '../../api/client';
  import { club } from '../../club/club.svelte';
  import { t } from '../../i18n';
  import { endInvitation, freeSeats, keptFor, myKeptSeat } from '../../lobby/invitations';
  import NoticesOffer from '../../notices/NoticesOffer.svelte';
  import Banner from '../../page/Banner.svelte';
  import PageLayout from '../../page/PageLayout.svelte';
  import { playersOf } from '../../players';
  import { navigate } from '../../router.svelte';
  import RatedBadge from '../../standings/RatedBadge.svelte';
  import Action from '../../widgets/Action.svelte';
  import Chat from '../drawer/Chat.svelte';
  import HostActions from '../frame/HostActions.svelte';
  import KnownDeal from '../frame/KnownDeal.svelte';
  import TableLink from '../frame/TableLink.svelte';
  import TableOptions from '../frame/TableOptions.svelte';
  import NameForm from '../seats/NameForm.svelte';
  import SeatNotice from '../seats/SeatNotice.svelte';
  import Seats from '../seats/Seats.svelte';
  import type { Session } from '../session/session.svelte';
  import OwnChoices from './OwnChoices.svelte';
  import SeatChoices from './SeatChoices.svelte';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  const waiting = $derived(table.status === 'waiting');
  const open = $derived(table.seats.filter((seat) => seat.kind === 'open').length);
  const standing = $derived.by(() => {
    if (session.link === 'lost') return t('table.reconnecting');
    return table.status === 'abandoned'
      ? t('outcome.abandoned')
      : t('waiting.count', { count: open });
  });
  const invited = $derived(waiting && !table.you.seats.length);
  const kept = $derived(myKeptSeat(table));
  const game = $derived(t(`${table.game}.title`));
  const nextSeat = $derived(
    kept ?? table.seats.findIndex((seat) => seat.kind === 'open' && !keptFor(seat)),
  );
  let wanted = $state.raw<Record<string, string>>({});

  // Only a host needs it, and without it merely cannot invite by name.
  const hosting = $derived(table.you.host);
  $effect(() => void (hosting && club.refresh().catch(() => {})));

  async function decline(): Promise<void> {
    await endInvitation(table, kept!);
    navigate('/');
  }

  async function sit(name: string): Promise<void> {
    const body = { name, options: wanted };
    session.adopt(
      await reply(api.POST('/api/v1/tables/{table_id}/sit', { params: atTable(table.id), body })),
    );
    wanted = {};
    me.keepName(name);
  }
</script>

<PageLayout title={table.title ?? t('waiting.title')} width="60rem">
  <Banner
    game={table.game}
    title={table.title ?? game}
    subtitle={table.title ? `${game} · ${t('waiting.title')}` : t('waiting.title')}
  />
  <div class="notice"><SeatNotice {session} /></div>
  <div class="columns" data-waiting-room>
    <div class="v-stack">
      {#if invited && kept === null && !freeSeats(table)}
        <p class="panel">{t('invitation.all-kept')}</p>
      {:else if invited}
        <section class="panel v-stack">
          <h2>
            {t(
              kept !== null
                ? 'invitation.kept'
                : table.listed
                  ? 'lobby.take-seat'
                  : 'waiting.invited',
            )}
          </h2>
          <KnownDeal {table} />
          {#if table.rated}<p><RatedBadge {table} /> {t('rated.warning')}</p>{/if}
          <NameForm {table} start={me.name ?? ''} send={sit}>
            <SeatChoices {table} seat={nextSeat} bind:wanted />
            <button class="btn primary large" data-action="sit">{t('waiting.sit')}</button>
          </NameForm>
          {#if kept !== null}
            <Action data-action="decline" run={decline}>{t('invitation.decline')}</Action>
          {/if}
        </section>
      {/if}
      <section class="panel v-stack">
        <h2 aria-live="polite">{standing}</h2>
        <Seats {session} />
        <TableOptions {table} warn={!invited} />
        <div class="button-row"><HostActions {session} /></div>
      </section>
      {#each table.you.seats as seat (seat)}<OwnChoices {session} {seat} />{/each}
    </div>
    <div class="v-stack">
      {#if waiting}<section class="panel"><TableLink {table} /></section>{/if}
      {#if waiting && !invited}<NoticesOffer />{/if}
      <section class="panel chat">
        <h2>{t('chat.title')}</h2>
        <Chat {session} players={playersOf(table)} />
      </section>
    </div>
  </div>
</PageLayout>

<style>
  .notice {
    border-radius: var(--radius);
  }
  .notice:not(:has(:global([data-seat-notice]))) {
    position: absolute;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-4);
  }
  /* A list of leaders would push it off a phone's screen. */
  [data-action='sit'] {
    position: sticky;
    bottom: var(--space-2);
  }

  .chat {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 16rem;
    padding: var(--space-1);
  }
  .chat h2 {
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
