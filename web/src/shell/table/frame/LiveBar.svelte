<!-- What the top bar holds at a live table, and the dialogs that it opens. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Brain from '~icons/lucide/brain';
  import Menu from '~icons/lucide/menu';
  import Talk from '~icons/lucide/message-circle';
  import Scroll from '~icons/lucide/scroll-text';
  import Gear from '~icons/lucide/settings';
  import ClockButton from '../../clocks/ClockButton.svelte';
  import SeatTime from '../../clocks/SeatTime.svelte';
  import { t } from '../../i18n';
  import Settings from '../../page/Settings.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import ScoreBar from '../results/ScoreBar.svelte';
  import type { Controller } from '../session/controller.svelte';
  import Badges from './Badges.svelte';
  import BarButton from './BarButton.svelte';
  import ManualDialog from './ManualDialog.svelte';
  import MemoryAidDialog from './MemoryAidDialog.svelte';
  import TableLink from './TableLink.svelte';
  import TableMenu from './TableMenu.svelte';

  let {
    controller,
    tab = $bindable(),
    chatting,
  }: { controller: Controller; tab: 'log' | 'chat' | null; chatting: boolean } = $props();
  const { session, game } = $derived(controller);
  let dialog = $state<'menu' | 'manual' | 'memory' | 'settings' | 'share' | null>(null);
  const remembers = $derived(
    session.table.memory_aid &&
      session.seat !== null &&
      !['covered', 'over'].includes(controller.phase),
  );
  const close = () => (dialog = null);
  const toggle = (name: 'log' | 'chat') => (tab = tab === name ? null : name);

  $effect(() => {
    if (tab === 'chat') session.readChat();
  });

  // The final score sheet takes the menu's place after a resignation.
  $effect(() => {
    if (controller.phase === 'over') close();
  });
</script>

<Badges table={session.table} />
<ScoreBar
  {game}
  players={controller.context.players}
  view={controller.view}
  table={controller.session.table}
>
  {#snippet extra(player)}
    {#if player.kind !== 'rival'}<SeatTime {session} seat={player.index} />{/if}
  {/snippet}
</ScoreBar>
{#if session.table.clock && session.table.status === 'playing'}
  <ClockButton {session} clock={session.table.clock} />
{/if}
{#if chatting}
  <BarButton
    Icon={Talk}
    label={t('chat.title')}
    count={session.unreadChat}
    data-action="chat"
    aria-expanded={tab === 'chat'}
    onclick={() => toggle('chat')}
  />
{/if}
<BarButton
  Icon={Scroll}
  label={t('log.title')}
  data-action="log"
  aria-expanded={tab === 'log'}
  onclick={() => toggle('log')}
/>
{#if remembers}
  <BarButton
    Icon={Brain}
    label={t('memory.title')}
    spare
    data-action="memory-aid"
    onclick={() => (dialog = 'memory')}
  />
{/if}
<BarButton
  Icon={Book}
  label={t('learn.rules')}
  spare
  data-action="manual"
  onclick={() => (dialog = 'manual')}
/>
<BarButton
  Icon={Gear}
  label={t('settings.title')}
  spare
  data-action="settings"
  onclick={() => (dialog = 'settings')}
/>
<BarButton
  Icon={Menu}
  label={t('menu.title')}
  data-action="menu"
  onclick={() => (dialog = 'menu')}
/>

{#if dialog === 'menu'}
  <TableMenu {session} {remembers} show={(next) => (dialog = next)} />
{:else if dialog === 'manual'}
  <ManualDialog {game} view={controller.view} onclose={close} />
{:else if dialog === 'memory' && remembers}
  <MemoryAidDialog {controller} onclose={close} />
{:else if dialog === 'settings'}
  <Dialog title={t('settings.title')} onclose={close}><Settings /></Dialog>
{:else if dialog === 'share'}
  <Dialog title={t('menu.share')} onclose={close}><TableLink table={session.table} /></Dialog>
{/if}
