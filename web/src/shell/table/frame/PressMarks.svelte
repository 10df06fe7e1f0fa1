<!-- A ring on each press that waits for the server, so that a slow line still answers at once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { fade } from 'svelte/transition';
  import type { Errands } from '../session/errands.svelte';

  let { errands }: { errands: Errands } = $props();

  /** A request that comes later than this after a press is none of its doing. */
  const PRESS_LASTS_MS = 500;
  const FADE_MS = 150;

  interface Mark {
    x: number;
    y: number;
    at: number;
  }

  let press: Mark | null = null;
  let marks = $state.raw<Mark[]>([]);

  const vanish = (mark: Element) =>
    prefersReducedMotion.current ? {} : fade(mark, { duration: FADE_MS });

  function note(event: MouseEvent | KeyboardEvent): void {
    const at = performance.now();
    if (event instanceof MouseEvent && event.detail)
      return void (press = { x: event.x, y: event.y, at });
    const target = event.target as Element;
    if (target === document.body) return;
    const box = (target.querySelector('[data-cursor]') ?? target).getBoundingClientRect();
    press = { x: box.x + box.width / 2, y: box.y + box.height / 2, at };
  }

  $effect(() => {
    void errands.count;
    const fresh = press && performance.now() - press.at < PRESS_LASTS_MS ? [press] : [];
    marks = errands.busy ? [...untrack(() => marks), ...fresh] : [];
    press = null;
  });
</script>

<svelte:window onclickcapture={note} onkeydowncapture={note} />

{#each marks as mark (mark)}
  <i style:left="{mark.x}px" style:top="{mark.y}px" data-press-mark out:vanish></i>
{/each}

<style>
  i {
    position: fixed;
    z-index: 30;
    width: 44px;
    height: 44px;
    border: 4px solid var(--gold);
    border-top-color: #fff;
    border-radius: 50%;
    outline: 1.5px solid #0009;
    box-shadow: inset 0 0 0 1.5px #0009;
    translate: -50% -50%;
    pointer-events: none;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
