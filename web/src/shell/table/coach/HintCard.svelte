<script lang="ts">
  import type { Snippet } from 'svelte';
  import PlanList from '../../advice/PlanList.svelte';
  import { t } from '../../i18n';
  import CoachCard from './CoachCard.svelte';
  import type { Controller } from '../session/controller.svelte';

  let { controller, action }: { controller: Controller; action?: Snippet } = $props();
  const { hints, game, context } = $derived(controller);
</script>

<CoachCard heading={t('hint.title')} close={hints.close} {action} data-hints>
  <div aria-live="polite">
    {#if hints.plans.length}
      <PlanList
        {game}
        {context}
        plans={hints.plans}
        chosen={hints.chosen}
        onchoose={(index) => (hints.chosen = index)}
        showLine={() => (hints.stepping = true)}
      />
    {:else}
      <p class="muted">{t('hint.thinking')}</p>
    {/if}
  </div>
</CoachCard>
