<!-- Tells every seat when the game is not the one out of the box. -->
<script lang="ts">
  import House from '~icons/lucide/house';
  import Seen from '~icons/lucide/scan-eye';
  import { server } from '../../api/server.svelte';
  import { isTutorial } from '../../api/tables';
  import type { TableInfo } from '../../api/types';
  import { t } from '../../i18n';
  import { changedOptions } from '../../options';
  import { isRated } from '../../standings/rated';
  import RatedBadge from '../../standings/RatedBadge.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import TableOptions from './TableOptions.svelte';

  let { table }: { table: TableInfo } = $props();
  const game = $derived(server.game(table.game)!);
  const changed = $derived(changedOptions(game, table.options, table.seats.length));
  const houseRules = $derived(
    game.options.some((option) => option.house_rule && option.name in changed),
  );
  // A learner need not be warned that the tutorial's deal is prepared.
  const known = $derived(isTutorial(table) ? null : table.known_deal);
  let open = $state(false);
</script>

{#if houseRules || known || isRated(table)}
  <button data-action="badges" onclick={() => (open = true)}>
    <RatedBadge {table} />
    {#if houseRules}<span class="badge"><House /><span>{t('option.house-rules')}</span></span>{/if}
    {#if known}<span class="badge"><Seen /><span>{t(`deal.${known}`)}</span></span>{/if}
  </button>
{/if}

{#if open}
  <Dialog title={t('menu.this-table')} onclose={() => (open = false)}>
    <div class="v-stack"><TableOptions {table} /></div>
  </Dialog>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--target);
    height: 100%;
  }
  @media (max-width: 1200px) {
    button :global(.badge) {
      padding: 3px;
    }
    button :global(.badge span) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
