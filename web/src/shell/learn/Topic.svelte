<!-- One way to learn a game: a link, or a button if it starts something. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import Action from '../widgets/Action.svelte';

  interface Props {
    name: string;
    Icon: Component;
    title: string;
    to: string | (() => Promise<unknown>);
    children: Snippet;
  }

  let { name, Icon, title, to, children }: Props = $props();
</script>

{#snippet face()}
  <span class="icon"><Icon /></span>
  <span class="words"><strong>{title}</strong><span class="muted">{@render children()}</span></span>
{/snippet}

<li>
  {#if typeof to === 'string'}
    <a class="btn" href={to} data-action={name}>{@render face()}</a>
  {:else}
    <Action data-action={name} run={to}>{@render face()}</Action>
  {/if}
</li>

<style>
  li {
    display: grid;
  }
  li > :global(.btn) {
    justify-content: start;
    gap: var(--space-3);
    padding: var(--space-4);
    border-color: var(--line);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow-1);
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
  }
  .icon {
    display: grid;
    flex: 0 0 48px;
    place-items: center;
    height: 48px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-lg);
  }
  .words {
    display: grid;
    gap: 2px;
  }
  strong {
    font-size: var(--text-md);
  }
</style>
