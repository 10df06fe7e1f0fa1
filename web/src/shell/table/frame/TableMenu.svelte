<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Brain from '~icons/lucide/brain';
  import Chart from '~icons/lucide/chart-line';
  import Download from '~icons/lucide/download';
  import Replay from '~icons/lucide/history';
  import Gear from '~icons/lucide/settings';
  import Share from '~icons/lucide/share-2';
  import { exportTable, wouldBeMarked } from '../../api/tables';
  import ClockActions from '../../clocks/ClockActions.svelte';
  import { t } from '../../i18n';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { confirm } from '../../widgets/popups.svelte';
  import Seats from '../seats/Seats.svelte';
  import type { Session } from '../session/session.svelte';
  import HostActions from './HostActions.svelte';
  import TableOptions from './TableOptions.svelte';

  interface Props {
    session: Session;
    /** Whether this screen has a memory aid. */
    remembers: boolean;
    /** Replaces the menu by another dialog, or by none. */
    show: (dialog: 'manual' | 'memory' | 'settings' | 'share' | null) => void;
  }

  let { session, remembers, show }: Props = $props();
  const table = $derived(session.table);

  async function save(): Promise<void> {
    const action = t('menu.export');
    const question = { title: action, text: t('record.will-be-marked'), action };
    if (!wouldBeMarked(table) || (await confirm(question))) await exportTable(table);
  }
</script>

<Dialog title={table.title ?? t('menu.this-table')} width="36rem" onclose={() => show(null)}>
  <div class="v-stack">
    <div class="tiles">
      <button class="btn" onclick={() => show('manual')}><Book />{t('learn.rules')}</button>
      {#if remembers}
        <button class="btn" data-action="menu-memory-aid" onclick={() => show('memory')}>
          <Brain />{t('memory.title')}
        </button>
      {/if}
      <button class="btn" data-action="menu-settings" onclick={() => show('settings')}>
        <Gear />{t('settings.title')}
      </button>
      <button class="btn" onclick={() => show('share')}><Share />{t('menu.share')}</button>
      <a class="btn" href="/table/{table.id}/replay"><Replay />{t('replay.title')}</a>
      {#if table.you.may_see_all}
        <a class="btn" href="/table/{table.id}/review"><Chart />{t('review.title')}</a>
        <Action data-action="export" run={save}>
          <Download />{t('menu.export')}
        </Action>
      {/if}
    </div>
    <ClockActions {session} done={() => show(null)} />
    <Seats {session} />
    <TableOptions {table} />
    <div class="button-row"><HostActions {session} /></div>
  </div>
</Dialog>

<style>
  .tiles {
    --share: 28%;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  /* Four to a row, where three would leave one alone. */
  .tiles:has(> :global(:nth-child(3n + 1):last-child)) {
    --share: 21%;
  }
  .tiles :global(.btn) {
    flex: 1 1 var(--share);
    flex-direction: column;
    min-height: 68px;
    padding: var(--space-1);
    text-align: center;
  }
  .tiles :global(svg) {
    color: var(--accent);
    font-size: var(--text-lg);
  }
</style>
