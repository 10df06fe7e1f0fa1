<!-- The costliest turns of a review that was kept from release 1.0, which has no more to tell. -->
<script lang="ts">
  import { planText } from '../advice/plans';
  import type { GameContext } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import Rich from '../widgets/Rich.svelte';
  import { replayAddress, type GameReview } from './review';
  import { stepText } from './words';

  interface Props {
    table: string;
    game: LoadedGame;
    context: GameContext<unknown>;
    review: GameReview;
    seat: number;
    afresh: () => void;
  }

  let { table, game, context, review, seat, afresh }: Props = $props();
</script>

<section class="panel v-stack">
  <h2>{t('review.costliest')}</h2>
  {#each review.costliest[seat] as step (step)}
    {const { round, loss, better } = $derived(review.turns[step])}
    <p data-mistake>
      <a href={replayAddress(table, step, seat)}>{stepText(game.name, step, round)}</a>
      <br />
      <strong>{t('review.old-better', { points: loss.toFixed(1) })}</strong>
      {#if better}<Rich text={planText(game.module, better, context)} />{/if}
    </p>
  {:else}
    <p>{t('review.no-mistakes')}</p>
  {/each}
  <p class="muted">{t('review.old')}</p>
  <div>
    <button class="btn primary" data-action="afresh" onclick={afresh}>{t('review.afresh')}</button>
  </div>
</section>
