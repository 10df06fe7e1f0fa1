<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n';
  import Rich from '../../widgets/Rich.svelte';
  import CoachCard from './CoachCard.svelte';
  import type { Controller } from '../session/controller.svelte';
  import { planText } from './plans';

  let { controller, action }: { controller: Controller; action?: Snippet } = $props();
  const { hints, game } = $derived(controller);
</script>

<CoachCard heading={t('hint.title')} close={hints.close} {action} data-hints>
  <div class="plans" aria-live="polite">
    {#each hints.plans as plan, index (index)}
      <button
        class="btn"
        data-plan={JSON.stringify(plan.moves)}
        aria-pressed={index === hints.chosen}
        onclick={() => (hints.chosen = index)}
      >
        <span class="score">
          <strong>{plan.expected_score.toFixed(1)}</strong><small>{t('hint.expected')}</small>
        </span>
        <span class="plan"><Rich text={planText(game.module, plan, controller.context)} /></span>
      </button>
    {:else}
      <p class="muted">{t('hint.thinking')}</p>
    {/each}
  </div>
</CoachCard>

<style>
  .plans {
    display: grid;
    gap: var(--space-1);
  }
  .plans button {
    justify-content: start;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-2);
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
  }
  .plan::first-letter {
    text-transform: uppercase;
  }
  .score {
    display: grid;
    flex: none;
    width: 3.4rem;
    line-height: 1.1;
    text-align: center;
  }
  strong {
    font-size: var(--text-md);
  }
  small {
    font-size: 0.68rem;
  }
  /* Above the table, the plans stand side by side so that the board stays in view. */
  @media (max-width: 1099px) and (min-height: 501px) {
    .plans {
      grid-auto-columns: minmax(min(20rem, 90%), 1fr);
      grid-auto-flow: column;
      overflow-x: auto;
    }
    .plans button {
      gap: var(--space-1);
      padding-inline: var(--space-1);
      outline-offset: -3px;
    }
  }
</style>
