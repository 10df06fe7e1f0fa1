<!-- The new-game form's choice of a clock. -->
<script lang="ts">
  import type { NewTable } from '../api/types';
  import { t } from '../i18n';
  import Choice from '../widgets/Choice.svelte';
  import { DAY, exactly, HOUR, MINUTE } from './words';

  const KINDS = ['none', 'live', 'slow'] as const;
  const LIVE = [
    { bank: 5 * MINUTE, increment: 15 },
    { bank: 10 * MINUTE, increment: 30 },
    { bank: 20 * MINUTE, increment: 45 },
    { bank: 30 * MINUTE, increment: 60 },
  ];
  const SLOW = [12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

  let { clock = $bindable() }: { clock: NewTable['clock'] } = $props();
  let kind = $state<(typeof KINDS)[number]>('none');
  let live = $state.raw(LIVE[1]);
  let perTurn = $state(DAY);
  let atDeadline = $state<'ask' | 'bot'>('ask');

  $effect(() => {
    if (kind === 'none') clock = null;
    else if (kind === 'live') clock = { kind, ...live, at_deadline: atDeadline };
    else clock = { kind, per_turn: perTurn, at_deadline: atDeadline };
  });
</script>

<div class="v-stack" data-clock-field>
  <Choice
    label={t('clock.title')}
    values={KINDS}
    text={(each) => t(`clock.kind.${each}`)}
    bind:value={kind}
  />
  {#if kind === 'live'}
    <Choice
      label={t('clock.live-time')}
      values={LIVE}
      text={({ bank, increment }) => `${bank / MINUTE} + ${increment}`}
      bind:value={live}
    />
  {:else if kind === 'slow'}
    <Choice label={t('clock.slow-time')} values={SLOW} text={exactly} bind:value={perTurn} />
  {/if}
  {#if kind !== 'none'}
    <p class="muted">
      {t(`clock.about.${kind}`, {
        bank: exactly(live.bank),
        increment: exactly(live.increment),
        time: exactly(perTurn),
      })}
    </p>
    <Choice
      label={t('clock.at-deadline.label')}
      values={['ask', 'bot'] as const}
      text={(each) => t(`clock.at-deadline.${each}`)}
      bind:value={atDeadline}
    />
    <p class="muted">{t(`clock.at-deadline.about-${atDeadline}`)}</p>
  {/if}
</div>

<style>
  div {
    --gap: var(--space-2);
  }
</style>
