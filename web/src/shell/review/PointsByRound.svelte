<script lang="ts">
  import type { TableInfo } from '../api/types';
  import type { Player } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import ScoreSheet from '../table/results/ScoreSheet.svelte';
  import type { GameReview } from './review';
  import { stageText } from './words';

  interface Props {
    table: TableInfo;
    game: LoadedGame;
    players: Player[];
    rounds: GameReview['rounds'];
  }

  let { table, game, players, rounds }: Props = $props();
  const last = $derived(rounds.length - 1);
  let round = $derived(last);
</script>

<section class="panel v-stack">
  <h2>{t('review.points')}</h2>
  <label class="field">
    <span>{t('review.after-round', { stage: stageText(game.name, rounds[round].round) })}</span>
    {#if last > 0}<input type="range" min="0" max={last} bind:value={round} />{/if}
  </label>
  <ScoreSheet
    {game}
    {players}
    sheet={rounds[round].points}
    before={rounds[round - 1]?.points}
    table={round === last ? table : undefined}
  />
</section>

<style>
  input {
    height: var(--target);
    margin: 0;
  }
</style>
