<!-- Every mistake of one seat, the largest first. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import Analyse from '~icons/lucide/microscope';
  import Retry from '~icons/lucide/rotate-ccw';
  import Route from '~icons/lucide/route';
  import { isOver } from '../api/tables';
  import type { TableInfo } from '../api/types';
  import type { GameContext } from '../game';
  import type { LoadedGame } from '../games';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import MistakeText from './MistakeText.svelte';
  import { analyseMistake, replayAddress, type Numbered } from './review';

  interface Props {
    table: TableInfo;
    game: LoadedGame;
    context: GameContext<unknown>;
    seat: number;
    mistakes: Numbered[];
    showLine: (mistake: Numbered) => Promise<void>;
  }

  let { table, game, context, seat, mistakes, showLine }: Props = $props();
  const own = $derived(table.you.seats.includes(seat));
  /** Until the end, the analysis board knows only what the person did. */
  const playable = $derived(own || isOver(table) || !table.you.seats.length);
</script>

<section class="panel v-stack">
  <div class="button-row heading">
    <h2>{t('review.mistakes', { name: context.players[seat].name, count: mistakes.length })}</h2>
    {#if mistakes.length && playable}
      <a class="btn primary" data-action="retry" href="/table/{table.id}/retry?seat={seat}">
        <Retry />{t(own ? 'retry.title' : 'retry.others')}
      </a>
    {/if}
  </div>
  {#each mistakes as mistake (mistake.index)}
    <article
      class="v-stack"
      style:--size="var(--{mistake.size})"
      data-mistake={mistake.index}
      data-turn={mistake.turn}
    >
      <MistakeText {game} {context} {mistake} {own} />
      <div class="button-row">
        <a class="btn" data-action="replay" href={replayAddress(table.id, mistake.turn, seat)}>
          <Eye />{t('review.show')}
        </a>
        <Action data-action="line" run={() => showLine(mistake)}><Route />{t('line.open')}</Action>
        {#if playable}
          <Action data-action="analyse" run={() => analyseMistake(table.id, mistake)}>
            <Analyse />{t('analysis.open')}
          </Action>
        {/if}
      </div>
    </article>
  {:else}
    <p>{t('review.no-mistakes')}</p>
  {/each}
  <p class="muted">{t('review.lead')} {t('review.fair')}</p>
</section>

<style>
  section {
    --gap: var(--space-3);
  }
  .heading {
    justify-content: space-between;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  article {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-left: 4px solid var(--size);
    border-radius: var(--radius);
  }
  article .button-row {
    gap: var(--space-1);
  }
  article :global(.btn) {
    padding-inline: var(--space-2);
    border-color: var(--line);
    font-size: 0.8125rem;
  }
</style>
