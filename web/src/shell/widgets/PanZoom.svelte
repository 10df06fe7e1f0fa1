<!-- Fits content of a fixed size into its parent, and lets it be dragged, pinched and zoomed. -->
<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import Fit from '~icons/lucide/minimize';
  import ZoomIn from '~icons/lucide/zoom-in';
  import { t } from '../i18n';

  interface Props {
    /** The content's own size in pixels. */
    width: number;
    height: number;
    /** The least scale to open at; the whole can still be seen by zooming out. */
    startScale?: number;
    /** Where to open, from 0 at the top to 1 at the bottom, if the content is too tall. */
    startAt?: number;
    /** Whether the wheel alone zooms; with Ctrl it always does. */
    wheel?: boolean;
    /** Whether a button zooms in; one that zooms out again is always there. */
    zoomButton?: boolean;
    children: Snippet;
    /** Lies over the content, and is told where that is. */
    overlay?: Snippet<[ZoomTransform]>;
  }

  let {
    width,
    height,
    startScale = 0,
    startAt = 0.5,
    wheel = true,
    zoomButton = true,
    children,
    overlay,
  }: Props = $props();

  const MAX_SCALE = 2.5;

  let frame: HTMLDivElement;
  let frameWidth = $state(0);
  let frameHeight = $state(0);
  let at = $state.raw(zoomIdentity);
  let moved = false;
  const fit = $derived(Math.min(frameWidth / width, frameHeight / height));
  const resting = $derived(zoomButton ? fit : Math.max(fit, startScale));
  const zoomedIn = $derived(at.k > resting * 1.01);

  const behaviour = zoom<HTMLDivElement, unknown>()
    .clickDistance(8)
    .filter((event) => (event.type === 'wheel' ? wheel || event.ctrlKey : !event.button))
    .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
      at = event.transform;
      moved ||= Boolean(event.sourceEvent);
    });

  $effect(() => {
    select(frame).call(behaviour).on('dblclick.zoom', null);
  });

  $effect(() => {
    if (!fit) return;
    behaviour.scaleExtent([fit, Math.max(MAX_SCALE, fit)]).translateExtent([
      [0, 0],
      [width, height],
    ]);
    const opening = Math.max(fit, startScale);
    untrack(() => {
      behaviour.scaleTo(select(frame), moved ? at.k : opening);
      if (!moved) behaviour.translateTo(select(frame), width / 2, height * startAt);
    });
  });

  /** Brings an element of the content into view, if it is not. */
  export function reveal(element: Element): void {
    const [inner, outer] = [element, frame].map((each) => each.getBoundingClientRect());
    const inside =
      inner.left >= outer.left &&
      inner.right <= outer.right &&
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom;
    if (inside) return;
    const centre: [number, number] = [
      inner.x + inner.width / 2 - outer.x,
      inner.y + inner.height / 2 - outer.y,
    ];
    moved = true;
    behaviour.translateTo(select(frame), ...at.invert(centre));
  }

  // Left to itself, Chromium ends a quick drag in an unseen fling, and the next tap only stops that.
  const forbidFlings = (element: HTMLElement) =>
    on(element, 'touchmove', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });

  function toggle(): void {
    moved = true;
    behaviour.scaleTo(select(frame), zoomedIn ? resting : Math.max(fit * 1.8, startScale));
  }
</script>

<div class="pan-zoom">
  <div
    class="frame"
    bind:this={frame}
    bind:clientWidth={frameWidth}
    bind:clientHeight={frameHeight}
    onfocusin={({ target }) =>
      (target as Element).matches(':focus-visible') && reveal(target as Element)}
    {@attach forbidFlings}
    {@attach (element) =>
      element.addEventListener('reveal', ({ target }) => reveal(target as Element))}
  >
    <div
      class="content"
      style:width="{width}px"
      style:height="{height}px"
      style:transform="translate({at.x}px, {at.y}px) scale({at.k})"
    >
      {@render children()}
    </div>
  </div>
  {@render overlay?.(at)}
  {#if zoomButton || zoomedIn}
    <button
      class="btn icon"
      aria-label={t(zoomedIn ? 'common.zoom-out' : 'common.zoom-in')}
      onclick={toggle}
    >
      {#if zoomedIn}<Fit />{:else}<ZoomIn />{/if}
    </button>
  {/if}
</div>

<style>
  .pan-zoom {
    position: relative;
    width: 100%;
    height: 100%;
  }
  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    touch-action: none;
    user-select: none;
  }
  .content {
    position: absolute;
    transform-origin: 0 0;
  }
  button {
    position: absolute;
    right: var(--space-1);
    bottom: var(--space-1);
    opacity: 0.9;
  }
</style>
