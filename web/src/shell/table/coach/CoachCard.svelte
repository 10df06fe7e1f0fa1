<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Close from '~icons/lucide/x';
  import { t } from '../../i18n';

  interface Props extends HTMLAttributes<HTMLElement> {
    heading: string;
    closeLabel?: string;
    close?: () => void;
    /** Beside the heading on a phone, where height is scarce. */
    action?: Snippet;
    children: Snippet;
  }

  let { heading, closeLabel, close, action, children, ...rest }: Props = $props();
</script>

<section class={{ slim: !action }} {...rest}>
  <h2>{heading}</h2>
  {#if close}<button
      class="btn quiet icon"
      aria-label={closeLabel ?? t('common.close')}
      onclick={close}
    >
      <Close />
    </button>{/if}
  <div class="body">{@render children()}</div>
  {#if action}<div class="action">{@render action()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template:
      'heading close' minmax(var(--target), auto) 'body body' 'action action' / minmax(0, 1fr)
      auto;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
  }
  h2 {
    grid-area: heading;
    font-size: var(--text-md);
  }
  button {
    grid-area: close;
  }
  .body {
    display: grid;
    grid-area: body;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-right: var(--space-2);
  }
  .action {
    display: grid;
    grid-area: action;
    padding-right: var(--space-2);
  }
  .action > :global(button) {
    margin-top: var(--space-3);
  }
  @media (max-width: 1099px) and (min-height: 501px) {
    section {
      grid-template:
        'heading action close' minmax(var(--target), auto) 'body body body' / minmax(0, 1fr)
        auto auto;
      padding: 2px 0 var(--space-2) var(--space-3);
      font-size: var(--text-sm);
      line-height: 1.35;
    }
    .action > :global(button) {
      margin-top: 0;
    }
    .slim {
      grid-template: 'heading close' auto 'body close' 1fr / minmax(0, 1fr) auto;
      align-items: start;
      padding-block: var(--space-1) 6px;
      line-height: 1.3;
    }
    .slim h2 {
      font-size: var(--text-sm);
      line-height: 1.4;
    }
    .slim .body {
      padding-right: 0;
    }
  }
</style>
