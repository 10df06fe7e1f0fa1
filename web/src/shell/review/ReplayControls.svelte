<script lang="ts">
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import type { Player } from '../game';
  import { t } from '../i18n';
  import type { Eyes, Replay } from './replay.svelte';

  const TURN_MS = 1800;

  let { replay, choices, players }: { replay: Replay; choices: Eyes[]; players: Player[] } =
    $props();
  let running = $state(false);

  const step = (by: number) => replay.turnTo(replay.step + by);

  $effect(() => {
    if (replay.shown.step === replay.last) running = false;
    if (!running) return;
    const timer = setTimeout(step, TURN_MS, 1);
    return () => clearTimeout(timer);
  });

  function arrows(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (
      by &&
      !event.defaultPrevented &&
      !(event.target as Element).closest('input, select, dialog')
    )
      step(by);
  }
</script>

<svelte:window onkeydown={arrows} />

<div class="controls">
  <input
    type="range"
    min="0"
    max={replay.last}
    aria-label={t('replay.slider')}
    bind:value={() => replay.step, (to) => replay.turnTo(to)}
  />
  <button
    class="btn icon"
    data-action="back"
    aria-label={t('replay.back')}
    aria-disabled={replay.step === 0}
    onclick={() => step(-1)}
  >
    <Back />
  </button>
  <button
    class="btn icon"
    aria-label={t(running ? 'replay.pause' : 'replay.run')}
    onclick={() => (running = !running)}
  >
    {#if running}<Pause />{:else}<Play />{/if}
  </button>
  <button
    class="btn icon"
    data-action="forward"
    aria-label={t('replay.forward')}
    aria-disabled={replay.step === replay.last}
    onclick={() => step(1)}
  >
    <Forward />
  </button>
  <select
    class="input"
    aria-label={t('replay.eyes')}
    bind:value={() => replay.coveredFor ?? replay.eyes, (eyes) => replay.look(eyes)}
  >
    {#each choices as eyes (eyes)}
      <option value={eyes}>
        {typeof eyes === 'number'
          ? t('replay.as', { name: players[eyes].name })
          : t(`replay.${eyes}`)}
      </option>
    {/each}
  </select>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(3, auto) minmax(0, 1fr);
    gap: var(--space-1);
  }
  input {
    grid-column: 1 / -1;
    height: 28px;
    margin: 0;
  }
  select {
    padding-inline: var(--space-1) 0;
    font-size: var(--text-sm);
  }
</style>
