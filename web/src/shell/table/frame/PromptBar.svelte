<!-- The line that says what the game is waiting for. A game places it and adds its own buttons. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import Skip from '~icons/lucide/fast-forward';
  import Hint from '~icons/lucide/lightbulb';
  import Trophy from '~icons/lucide/trophy';
  import Undo from '~icons/lucide/undo-2';
  import { t, type RichText } from '../../i18n';
  import Rich from '../../widgets/Rich.svelte';
  import { tooltip } from '../../widgets/tooltip.svelte';
  import CoachButton from '../coach/CoachButton.svelte';
  import { getFrame } from './frame';

  interface Props {
    /** Like the buttons, shown only while this screen can move. */
    text: RichText;
    children?: Snippet;
    /** Whether to offer `end-turn` when it is legal. */
    endTurn?: boolean;
  }

  let { text, children, endTurn = true }: Props = $props();
  const frame = getFrame();
  const active = $derived(frame.status === null);
</script>

{#snippet tool(name: 'hint' | 'undo', Icon: Component, onclick: () => void)}
  <button
    class="btn icon"
    data-action={name}
    aria-label={t(`table.${name}`)}
    {onclick}
    {@attach tooltip(t(`table.${name}`))}
  >
    <Icon />
  </button>
{/snippet}

<section class={['prompt', { active }]} aria-label={t('table.prompt')} data-prompt>
  <p tabindex="-1" aria-live={active ? 'polite' : 'off'}><Rich text={frame.status ?? text} /></p>
  <div class="buttons">
    {#if frame.hint}{@render tool('hint', Hint, frame.hint)}{/if}
    {#if frame.undo}{@render tool('undo', Undo, frame.undo)}{/if}
    {#if active}{@render children?.()}{/if}
    {#if endTurn && frame.canEndTurn}
      <button
        class={['btn primary', { highlighted: frame.endTurnHighlighted }]}
        data-move="end-turn"
        onclick={frame.endTurn}
      >
        {t('table.end-turn')}
      </button>
    {/if}
    {#if frame.coach}<CoachButton action={frame.coach} />{/if}
    {#if frame.skip}
      <button class="btn" data-action="skip" onclick={frame.skip}><Skip />{t('table.skip')}</button>
    {/if}
    {#if frame.showResult}
      <button class="btn primary" data-action="result" onclick={frame.showResult}>
        <Trophy />{t('table.result')}
      </button>
    {/if}
  </div>
</section>

<style>
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    min-width: 0;
    min-height: calc(var(--target) + 10px);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-1);
  }
  .active {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold) 18%, var(--surface));
    box-shadow:
      inset 4px 0 0 var(--gold),
      var(--shadow-1);
  }
  p {
    flex: 1 1 9rem;
    font-size: 0.95rem;
    font-weight: 500;
    line-height: 1.25;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-1) 6px;
    margin-left: auto;
  }
</style>
