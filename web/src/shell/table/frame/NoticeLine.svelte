<!-- A line across the table: an icon, a paragraph and buttons. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  let {
    quiet = false,
    children,
    ...rest
  }: { quiet?: boolean } & HTMLAttributes<HTMLDivElement> = $props();
</script>

<div class={{ quiet }} {...rest}>{@render children?.()}</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: inherit;
    background: var(--warning-soft);
    color: var(--ink);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  .quiet {
    background: var(--surface-sunken);
  }
  div > :global(:not(p)) {
    flex: none;
  }
  @media (max-width: 700px) {
    div > :global(p) {
      flex: 1;
    }
  }
</style>
