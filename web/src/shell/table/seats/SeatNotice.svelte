<!-- A line that stays for as long as this screen does not play a seat that its person might expect to. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Eye from '~icons/lucide/eye';
  import Close from '~icons/lucide/x';
  import { isOver } from '../../api/tables';
  import { rich, t } from '../../i18n';
  import { playersOf } from '../../players';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import NoticeLine from '../frame/NoticeLine.svelte';
  import type { Session } from '../session/session.svelte';
  import { takeSeatBack } from './requests';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  const { seats, you } = $derived(table);
  const lost = $derived(session.heldSeats.lost(table));
  const withBot = $derived(you.seats.find((seat) => seats[seat].bot && !seats[seat].resigned));
  const resigned = $derived(you.seats.length > 0 && you.seats.every((n) => seats[n].resigned));
  const watching = $derived(
    table.status === 'playing' && !you.seats.length && seats.some(({ kind }) => kind === 'person'),
  );
  const about = (seat: number) => ({ who: { player: playersOf(table)[seat] } });
  let dismissed = $state(false);
  let helping = $state(false);

  function dismiss(): void {
    if (lost) session.heldSeats.forget(lost.seat);
    dismissed = true;
  }
</script>

{#snippet close()}
  <button class="btn quiet icon" aria-label={t('common.close')} onclick={dismiss}><Close /></button>
{/snippet}

<div role="status">
  {#if isOver(table)}
    <!-- No seat is played any more. -->
  {:else if withBot !== undefined}
    <NoticeLine data-seat-notice>
      <Bot />
      <p>
        <Rich
          text={you.seats.length > 1 ? rich('notice.bot-for', about(withBot)) : t('notice.bot')}
        />
      </p>
      <Action class="primary" data-action="play-again" run={() => takeSeatBack(session, withBot)}>
        {t('notice.take-back')}
      </Action>
    </NoticeLine>
  {:else if lost}
    <NoticeLine data-seat-notice>
      <Eye />
      <p><Rich text={rich(`notice.${lost.cause}`, about(lost.seat))} /></p>
      {@render close()}
    </NoticeLine>
  {:else if resigned}
    <NoticeLine data-seat-notice>
      <Bot />
      <p>{t('notice.resigned')}</p>
    </NoticeLine>
  {:else if watching && !dismissed}
    <NoticeLine quiet data-seat-notice>
      <Eye />
      <p>{t('notice.watching')}</p>
      <button class="btn" data-action="my-seat" onclick={() => (helping = true)}>
        {t('notice.my-seat')}
      </button>
      {@render close()}
    </NoticeLine>
  {/if}
</div>

{#if helping}
  <Dialog title={t('way-back.title')} onclose={() => (helping = false)}>
    <div class="v-stack">
      <p>{t('way-back.why')}</p>
      <p>{t('way-back.device')}</p>
      <div class="button-row"><a class="btn" href="/account#sign-in">{t('sign-in.enter')}</a></div>
      <p>{t(you.host ? 'way-back.as-host' : 'way-back.ask')}</p>
    </div>
  </Dialog>
{/if}

<style>
  [role='status'] {
    border-radius: inherit;
  }
</style>
