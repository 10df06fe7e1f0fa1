<!-- Mounted once: the tooltip, the toast, the pending question and the live region. -->
<script lang="ts">
  import { computePosition, flip, offset, shift } from '@floating-ui/dom';
  import type { Attachment } from 'svelte/attachments';
  import { t } from '../i18n';
  import Dialog from './Dialog.svelte';
  import { popups } from './popups.svelte';
  import Rich from './Rich.svelte';
  import { tooltips } from './tooltip.svelte';

  // A popover lies above even a modal dialog. Safari 16 has none, and there the styles do the rest.
  const raise: Attachment<HTMLElement> = (element) => element.showPopover?.();

  function beside(anchor: Element): Attachment<HTMLElement> {
    return (element) => {
      const middleware = [
        offset(10),
        flip({ fallbackAxisSideDirection: 'end', crossAxis: false }),
        shift({ padding: 8 }),
      ];
      computePosition(anchor, element, { placement: 'top', strategy: 'fixed', middleware }).then(
        ({ x, y }) => Object.assign(element.style, { left: `${x}px`, top: `${y}px` }),
      );
    };
  }
</script>

<svelte:window
  onpointerdowncapture={() => (tooltips.open = null)}
  onkeydown={(event) => event.key === 'Escape' && (tooltips.open = null)}
/>

{#key tooltips.open}
  {#if tooltips.open}
    {const { anchor, content } = $derived(tooltips.open)}
    <div class="tooltip" role="tooltip" popover="manual" {@attach raise} {@attach beside(anchor)}>
      {#if typeof content === 'function'}{@render content()}{:else}<Rich text={content} />{/if}
    </div>
  {/if}
{/key}

<div role="alert">
  {#key popups.toast}
    {#if popups.toast}
      <p class="toast" popover="manual" {@attach raise}><Rich text={popups.toast.text} /></p>
    {/if}
  {/key}
</div>

{#if popups.question}
  {const { title, text, action, danger } = $derived(popups.question)}
  <Dialog {title} onclose={() => popups.question?.answer(false)}>
    <p><Rich {text} /></p>
    {#snippet actions()}
      <button class="btn" onclick={() => popups.question?.answer(false)}>
        {t('common.cancel')}
      </button>
      <button
        class={['btn', danger ? 'danger' : 'primary']}
        data-action="confirm"
        onclick={() => popups.question?.answer(true)}
      >
        {action}
      </button>
    {/snippet}
  </Dialog>
{/if}

<div class="visually-hidden" aria-live="polite" data-announcements>
  {#each popups.announcements as line (line)}<p>{line.text}</p>{/each}
</div>

<style>
  [popover] {
    position: fixed;
    z-index: 100;
    width: max-content;
    border-radius: var(--radius);
    box-shadow: var(--shadow-2);
    pointer-events: none;
  }
  .tooltip {
    inset: 0 auto auto 0;
    max-width: min(22rem, 100vw - 16px);
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-sm);
  }
  .toast {
    inset: calc(var(--bar-height) + var(--notice-height, 0px) + 16px) 0 auto;
    max-width: min(32rem, 100vw - 24px);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--gold);
    background: var(--bar);
    color: var(--on-bar);
    animation: drop 0.18s ease-out;
  }
  @keyframes drop {
    from {
      translate: 0 -12px;
    }
  }
</style>
