<script lang="ts">
  import { server } from '../api/server.svelte';
  import { playOn, wouldBeMarked } from '../api/tables';
  import type { BotLevel, TableInfo } from '../api/types';
  import type { Player } from '../game';
  import { t } from '../i18n';
  import { usualBot } from '../new-game/usual';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let {
    table,
    step,
    players,
    seat,
  }: { table: TableInfo; step: number; players: Player[]; seat: number } = $props();
  let open = $state(false);
  let chosen = $derived(seat);
  let bot = $state(usualBot());
</script>

<button class="btn primary" data-action="play-on" onclick={() => (open = true)}>
  {t('play-on.title')}
</button>

{#if open}
  <Dialog title={t('play-on.title')} onclose={() => (open = false)}>
    <div class="v-stack">
      <p>{t('play-on.text')}</p>
      {#if wouldBeMarked(table)}<p class="muted">{t('record.will-be-marked')}</p>{/if}
      {#if table.seats.length > 1}
        <Choice
          label={t('play-on.seat')}
          values={[...table.seats.keys()]}
          text={(index) => players[index].name}
          bind:value={chosen}
        />
        <Choice
          label={t('play-on.bots')}
          values={server.info.bots as BotLevel[]}
          text={(level) => t(`bot.${level}`)}
          bind:value={bot}
        />
      {/if}
    </div>
    {#snippet actions()}
      <Action class="primary" data-action="start" run={() => playOn(table, step, chosen, bot)}>
        {t('new.start')}
      </Action>
    {/snippet}
  </Dialog>
{/if}
