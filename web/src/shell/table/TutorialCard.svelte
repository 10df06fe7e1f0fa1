<script lang="ts">
  import { rich, t } from '../i18n';
  import { confirm } from '../widgets/notices.svelte';
  import Rich from '../widgets/Rich.svelte';
  import CoachCard from './CoachCard.svelte';
  import type { TutorialRunner } from './tutorial.svelte';

  let { game, tutorial }: { game: string; tutorial: TutorialRunner } = $props();
  const count = $derived(tutorial.steps.length);
  const number = $derived(tutorial.index + 1);

  async function leave(): Promise<void> {
    const action = t('tutorial.leave');
    if (await confirm({ title: action, text: t('tutorial.leave-question'), action }))
      tutorial.leave();
  }
</script>

<CoachCard
  heading={t('tutorial.step', { number, count })}
  closeLabel={t('tutorial.leave')}
  close={leave}
  data-tutorial-step={tutorial.index}
>
  <p aria-live="polite">
    {#if tutorial.step}<Rich text={rich(`${game}.${tutorial.step.text}`)} />{/if}
  </p>
  <progress max={count} value={number} aria-hidden="true"></progress>
  {#snippet action()}
    {#if tutorial.reading || tutorial.astray}
      <button class="btn primary" data-action="next" onclick={tutorial.next}>
        {t(number === count ? 'tutorial.finish' : 'tutorial.next')}
      </button>
    {/if}
  {/snippet}
</CoachCard>

<style>
  progress {
    width: 100%;
    height: 8px;
  }
</style>
