<!-- The way from a position to a new game against bots. -->
<script lang="ts">
  import { server } from '../api/server.svelte';
  import { playOn, playOnFromSpot, wouldBeMarked } from '../api/tables';
  import type { BotLevel, TableInfo } from '../api/types';
  import type { Player } from '../game';
  import { t } from '../i18n';
  import { usualBot } from '../new-game/usual';
  import Action from '../widgets/Action.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import type { Spot } from './spot';

  interface Props {
    /** Or a step of a replay, which goes on with the game's own deal. */
    spot: Spot | { table: TableInfo; step: number };
    players: Player[];
    seat: number;
    primary?: boolean;
  }

  let { spot, players, seat, primary = true }: Props = $props();
  let open = $state(false);
  let chosen = $derived(seat);
  let bot = $state(usualBot());
  const seats = $derived(players.filter(({ kind }) => kind !== 'rival'));
  const start = () =>
    'table' in spot
      ? playOn(spot.table, spot.step, chosen, bot)
      : playOnFromSpot(spot, chosen, bot);
</script>

<button class={['btn', { primary }]} data-action="play-on" onclick={() => (open = true)}>
  {t('play-on.title')}
</button>

{#if open}
  <Dialog title={t('play-on.title')} onclose={() => (open = false)}>
    <div class="v-stack">
      <p>{t('table' in spot ? 'play-on.text' : 'scratch.play-on')}</p>
      {#if 'table' in spot && wouldBeMarked(spot.table)}
        <p class="muted">{t('record.will-be-marked')}</p>
      {/if}
      {#if seats.length > 1}
        <Choice
          label={t('play-on.seat')}
          values={[...seats.keys()]}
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
      <Action class="primary" data-action="start" run={start}>{t('new.start')}</Action>
    {/snippet}
  </Dialog>
{/if}
