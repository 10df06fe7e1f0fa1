<!-- Who sits where, with what a seat's holder or the host can do about it. -->
<script lang="ts">
  import { api, atSeat, reply } from '../../api/client';
  import { isOver } from '../../api/tables';
  import type { Link } from '../../api/types';
  import type { Player } from '../../game';
  import { rich, t } from '../../i18n';
  import { playersOf } from '../../players';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { confirm } from '../../widgets/notices.svelte';
  import PlayerName from '../../widgets/PlayerName.svelte';
  import ShareLink from '../../widgets/ShareLink.svelte';
  import Clock from '../frame/Clock.svelte';
  import type { Session } from '../session/session.svelte';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  let link = $state.raw<Link | null>(null);

  const at = (player: Player) => ({ params: atSeat(table.id, player.index) });
  const agreed = (action: 'resign' | 'reissue' | 'to-bot', player: Player) =>
    confirm({
      title: t(`seat.${action}`),
      text: rich(`seat.${action}-question`, { who: { player }, players: table.seats.length }),
      action: t(`seat.${action}`),
      danger: action === 'resign',
    });

  async function showLink(player: Player): Promise<void> {
    link = await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/link', at(player)));
  }

  async function reissue(player: Player): Promise<void> {
    if (await agreed('reissue', player))
      link = await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/reissue', at(player)));
  }

  async function resign(player: Player): Promise<void> {
    if (await agreed('resign', player))
      session.adopt(
        await reply(api.POST('/api/v1/tables/{table_id}/seats/{seat}/resign', at(player))),
      );
  }

  async function handToBot(player: Player): Promise<void> {
    if (table.seats[player.index].kind !== 'open' && !(await agreed('to-bot', player))) return;
    session.adopt(
      await reply(
        api.POST('/api/v1/tables/{table_id}/seats/{seat}/bot', {
          ...at(player),
          body: { bot: 'normal' },
        }),
      ),
    );
  }

  async function takeBack(player: Player): Promise<void> {
    session.adopt(
      await reply(api.DELETE('/api/v1/tables/{table_id}/seats/{seat}/bot', at(player))),
    );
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
        {#if own}<span class="badge">{t('seat.yours')}</span>{/if}
        {#if seat.resigned}<span class="badge">{t('seat.resigned')}</span>
        {:else if seat.kind === 'person' && seat.bot}<span class="badge">
            {t('seat.bot-plays')}
          </span>{/if}
        {#if table.status !== 'waiting'}<span class="muted">
            <Clock {session} seat={player.index} />
          </span>{/if}
      </p>
      <div class="button-row">
        {#if own}
          <Action data-action="seat-link" run={() => showLink(player)}>{t('seat.link')}</Action>
        {:else if table.you.host && seat.kind === 'person'}
          <Action data-action="reissue" run={() => reissue(player)}>{t('seat.reissue')}</Action>
        {/if}
        {#if live && seat.kind !== 'bot' && (own || table.you.host)}
          {#if seat.bot}
            <Action data-action="take-back" run={() => takeBack(player)}>
              {t('seat.take-back')}
            </Action>
          {:else if seat.kind === 'open' || table.status === 'playing'}
            <Action data-action="to-bot" run={() => handToBot(player)}>{t('seat.to-bot')}</Action>
          {/if}
        {/if}
        {#if own && live && table.status === 'playing'}
          <Action class="danger" data-action="resign" run={() => resign(player)}>
            {t('seat.resign')}
          </Action>
        {/if}
      </div>
    </li>
  {/each}
</ul>

{#if link}
  <Dialog title={t('seat-link.title')} onclose={() => (link = null)}>
    <div class="v-stack">
      <p>{t('seat-link.warning')}</p>
      <ShareLink label={t('seat-link.label')} url={link.url} qr={link.qr} />
    </div>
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
  .open {
    color: var(--ink-soft);
  }
  .button-row:not(:has(:global(*))) {
    display: none;
  }
</style>
