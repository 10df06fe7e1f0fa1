<!-- The window round a game: a slim bar, the table, and beside it a coach's card and a drawer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { t } from '../../i18n';

  interface Props extends HTMLAttributes<HTMLElement> {
    heading: string;
    bar: Snippet;
    /** A line between the bar and the table. */
    notice?: Snippet;
    coach?: Snippet;
    drawer?: Snippet;
    /** Lies over the table. */
    overlay?: Snippet;
    children: Snippet;
  }

  let { heading, bar, notice, coach, drawer, overlay, children, ...main }: Props = $props();
  let noticeHeight = $state(0);

  // Toasts keep below the notice, whose buttons may be the answer to them.
  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--notice-height', `${noticeHeight}px`);
    return () => style.removeProperty('--notice-height');
  });
</script>

<div class="layout">
  <header>
    <a class="btn quiet icon" href="/" aria-label={t('nav.home')}>
      <img src="/icon.svg" alt="" width="30" height="30" />
    </a>
    <h1>{heading}</h1>
    {@render bar()}
  </header>
  <div class="notice" bind:clientHeight={noticeHeight}>{@render notice?.()}</div>
  {#if coach}<aside class="coach" aria-label={t('table.coach')}>{@render coach()}</aside>{/if}
  <main {...main}>
    {@render children()}
    {@render overlay?.()}
  </main>
  {#if drawer}<div class="drawer">{@render drawer()}</div>{/if}
</div>

<style>
  .layout {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: grid;
    grid-template:
      'bar bar' var(--bar-height) 'notice notice' auto 'table coach' auto 'table drawer' minmax(
        0,
        1fr
      )
      / minmax(0, 1fr) auto;
    background: var(--surface);
  }
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    padding-inline: var(--space-1);
    background: var(--bar);
    color: var(--on-bar);
    --focus: var(--gold);
  }
  header :global(:focus-visible) {
    outline-offset: -3px;
  }
  h1 {
    margin-right: var(--space-2);
    font-size: 1.05rem;
    white-space: nowrap;
  }
  .notice {
    grid-area: notice;
  }
  main {
    position: relative;
    grid-area: table;
    overflow: clip;
    background: var(--page);
    container: table / size;
    isolation: isolate;
  }
  .coach,
  .drawer {
    width: var(--side, 290px);
    border-left: 1px solid var(--line);
  }
  .coach {
    grid-area: coach;
    max-height: calc(100dvh - var(--bar-height));
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--gold) 14%, var(--surface));
  }
  .coach:where(:not(:has(~ .drawer))) {
    grid-row-end: drawer;
  }
  /* The analysis board has more to show, so it takes what room a wide window can spare. */
  .layout:has(:global([data-analysis])) {
    --side: clamp(290px, 24vw, 380px);
  }
  .drawer {
    grid-area: drawer;
    min-height: 0;
  }
  @media (max-width: 1000px) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 1099px) and (min-height: 501px) {
    .layout {
      grid-template:
        'bar' var(--bar-height) 'notice' auto 'coach' auto 'table' minmax(0, 1fr)
        / minmax(0, 1fr);
    }
    .coach {
      grid-row-end: coach;
      width: auto;
      max-height: 34dvh;
      border-left: 0;
    }
    .drawer {
      z-index: 1;
      grid-area: table;
      justify-self: end;
      width: min(100%, 400px);
      box-shadow: var(--shadow-2);
    }
  }
  @media (max-width: 700px) {
    header {
      gap: 0;
      padding-inline: 0;
    }
  }
</style>
