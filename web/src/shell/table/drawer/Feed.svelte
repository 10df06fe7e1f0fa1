<!-- A scrolling list that keeps to its end, unless the reader has scrolled back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const SLACK_PX = 40;

  let { label, children }: { label: string; children: Snippet } = $props();
  let feed: HTMLElement;
  let following = true;

  function keepToEnd(content: HTMLElement): () => void {
    const observer = new ResizeObserver(() => following && feed.scrollTo(0, feed.scrollHeight));
    observer.observe(content);
    observer.observe(content.parentElement!);
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class="feed"
  role="group"
  aria-label={label}
  tabindex="0"
  bind:this={feed}
  onscroll={() => (following = feed.scrollHeight - feed.scrollTop - feed.clientHeight < SLACK_PX)}
>
  <div {@attach keepToEnd}>{@render children()}</div>
</div>

<style>
  .feed {
    position: relative;
    min-height: 0;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    outline-offset: -3px;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
  }
</style>
