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
    /** On a phone, the words stay beside the fixed buttons, and so does one short button more. */
    slim?: boolean;
    children?: Snippet;
  }

  let { text, slim = false, children }: Props = $props();
  const frame = getFrame();
  const active = $derived(frame.status === null);
</script>

{#snippet tool(name: 'hint' | 'undo', Icon: Component, run: (() => void) | null)}
  <button
    class="btn icon"
    data-action={run ? name : undefined}
    data-repeatable={name === 'undo' ? '' : undefined}
    aria-label={t(`table.${name}`)}
    aria-disabled={!run}
    tabindex={run ? 0 : -1}
    onclick={() => run?.()}
    {@attach tooltip(t(`table.${name}`))}
  >
    <Icon />
  </button>
{/snippet}

<section class={['prompt', { active, slim }]} aria-label={t('table.prompt')} data-prompt>
  <p tabindex="-1" aria-live={active ? 'polite' : 'off'}><Rich text={frame.status ?? text} /></p>
  <div class="buttons">
    {#if active}{@render children?.()}{/if}
    {#if frame.coach}<CoachButton action={frame.coach} />{/if}
    {#if frame.skip}
      <button class="btn" data-action="skip" onclick={frame.skip}><Skip />{t('table.skip')}</button>
    {/if}
    {#if frame.nextGame}
      <a class="btn primary" data-action="next-game" href="/table/{frame.nextGame}">
        {t('lobby.next-game')}
      </a>
    {/if}
    {#if frame.showResult}
      <button class="btn primary" data-action="result" onclick={frame.showResult}>
        <Trophy />{t('table.result')}
      </button>
    {/if}
  </div>
  {#if frame.playing}
    <div class="fixed">
      {#if frame.hints}{@render tool('hint', Hint, frame.hint)}{/if}
      {@render tool('undo', Undo, frame.undo)}
      <button
        class={['btn', { primary: frame.canEndTurn, highlighted: frame.endTurnHighlighted }]}
        data-move={frame.canEndTurn ? 'end-turn' : undefined}
        data-end-turn
        aria-disabled={!frame.canEndTurn}
        tabindex={frame.canEndTurn ? 0 : -1}
        onclick={frame.endTurn}
      >
        {t('table.end-turn')}
      </button>
    </div>
  {/if}
</section>

<style>
  /* Filled from the bottom right corner, so that what does not fit goes above the fixed buttons. */
  .prompt {
    display: flex;
    flex-flow: row-reverse wrap-reverse;
    align-items: center;
    gap: var(--space-1) 6px;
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
    flex: 1 1 13rem;
    order: 2;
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
    order: 1;
  }
  .fixed {
    display: flex;
    align-self: end;
    gap: 6px;
  }
  @container table (max-width: 700px) or (max-height: 520px) {
    .slim {
      padding-block: 3px;
      padding-left: 10px;
    }
    .slim p {
      flex-basis: 5rem;
      font-size: 0.8125rem;
      line-height: 1.15;
    }
    .slim :global(.btn:not(.icon)) {
      padding-inline: 8px;
    }
    .slim .fixed {
      gap: 4px;
    }
    .slim .buttons:has(> :global(:is(:nth-child(2), [data-wide]))) {
      flex-basis: 100%;
      order: 3;
    }
  }
</style>
