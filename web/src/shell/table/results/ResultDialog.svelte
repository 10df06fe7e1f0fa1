<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import Replay from '~icons/lucide/history';
  import Again from '~icons/lucide/repeat';
  import { rematch } from '../../api/tables';
  import { plain, t } from '../../i18n';
  import RatedResult from '../../standings/RatedResult.svelte';
  import Action from '../../widgets/Action.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import type { Controller } from '../session/controller.svelte';
  import NextLevel from './NextLevel.svelte';
  import { outcomeText } from './outcome';
  import ScoreSheet from './ScoreSheet.svelte';

  let { controller, onclose }: { controller: Controller; onclose: () => void } = $props();
  const table = $derived(controller.session.table);
  const players = $derived(controller.context.players);
</script>

<Dialog title={plain(outcomeText(table, players))} width="38rem" {onclose}>
  <div class="v-stack" data-result>
    <RatedResult {table} />
    <ScoreSheet
      game={controller.game}
      {players}
      sheet={table.result?.breakdown ?? controller.view.sheet}
      {table}
    />
    <NextLevel {table} />
  </div>
  {#snippet actions()}
    <a class="btn" href="/table/{table.id}/replay"><Replay />{t('replay.title')}</a>
    {#if table.you.may_see_all}<a class="btn" href="/table/{table.id}/review" data-action="review">
        <Chart />{t('review.title')}
      </a>{/if}
    {#if table.you.seats.length || table.you.host}
      <Action class="primary" data-action="rematch" run={() => rematch(table.id)}>
        <Again />{t(table.rematch ? 'table.join-rematch' : 'table.rematch')}
      </Action>
    {/if}
  {/snippet}
</Dialog>
