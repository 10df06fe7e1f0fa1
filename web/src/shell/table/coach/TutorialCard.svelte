<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rich, t } from '../../i18n';
  import { confirm } from '../../widgets/popups.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import CoachCard from './CoachCard.svelte';
  import type { TutorialRunner } from './tutorial.svelte';

  let { game, tutorial, action }: { game: string; tutorial: TutorialRunner; action?: Snippet } =
    $props();
  const count = $derived(tutorial.steps.length);
  const number = $derived(tutorial.index + 1);

  async function leave(): Promise<void> {
    const title = t('tutorial.leave');
    if (await confirm({ title, text: t('tutorial.leave-question'), action: title }))
      tutorial.leave();
  }
</script>

<CoachCard
  heading={t('tutorial.step', { number, count })}
  closeLabel={t('tutorial.leave')}
  close={leave}
  {action}
  data-tutorial-step={tutorial.index}
>
  <p aria-live="polite">
    {#if tutorial.step}<Rich text={rich(`${game}.${tutorial.step.text}`)} />{/if}
  </p>
  <progress max={count} value={number} aria-hidden="true"></progress>
</CoachCard>

<style>
  progress {
    width: 100%;
    height: 8px;
  }
  @media (max-width: 700px) {
    progress {
      display: none;
    }
  }
</style>
