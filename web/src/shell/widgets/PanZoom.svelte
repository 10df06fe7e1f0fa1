<!-- Fits content of a fixed size into its parent, and lets it be dragged, pinched and zoomed. -->
<script lang="ts" module>
  export interface Revealing {
    /** Whether it is enough that any part is in sight. */
    partly?: boolean;
    /** Pans only until this many pixels show beyond the element, and never past the middle. */
    margin?: number;
  }
</script>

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
    /** The same from left to right. */
    startAcross?: number;
    /** Whether the wheel alone zooms; with Ctrl it always does. */
    wheel?: boolean;
    /** Whether a button zooms in; one that zooms out again is always there. */
    zoomButton?: boolean;
    /** Whether the content keeps its place on the screen when the frame's top edge moves. */
    steady?: boolean;
    children: Snippet;
    /** Lies over the content, and is told where that is. */
    overlay?: Snippet<[ZoomTransform]>;
  }

  let {
    width,
    height,
    startScale = 0,
    startAt = 0.5,
    startAcross = 0.5,
    wheel = true,
    zoomButton = true,
    steady = false,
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

  // Whoever saw the whole before the frame changed size still sees the whole.
  let lastFit = 0;
  let lastBox: DOMRect | undefined;
  $effect(() => {
    if (!fit || !frameHeight) return;
    const box = frame.getBoundingClientRect();
    behaviour.scaleExtent([fit, Math.max(MAX_SCALE, fit)]).translateExtent([
      [0, 0],
      [width, height],
    ]);
    const opening = Math.max(fit, startScale);
    untrack(() => {
      const kept = at.k > lastFit * 1.01 ? at.k : resting;
      const scale = moved ? kept : opening;
      if (steady && scale === at.k && box.width === lastBox?.width) {
        return behaviour.translateBy(select(frame), 0, (lastBox.top - box.top) / scale);
      }
      behaviour.scaleTo(select(frame), scale);
      if (!moved) behaviour.translateTo(select(frame), width * startAcross, height * startAt);
    });
    [lastFit, lastBox] = [fit, box];
  });

  /** Where an element will be once everything has stopped gliding. */
  function restingBox(element: Element): DOMRect {
    const glides = frame
      .getAnimations({ subtree: true })
      .filter((animation) => animation.constructor === Animation)
      .map(({ effect }) => effect as KeyframeEffect);
    const targets = glides.map((glide) => glide.target);
    for (const glide of glides) glide.target = null;
    const box = element.getBoundingClientRect();
    glides.forEach((glide, index) => (glide.target = targets[index]));
    return box;
  }

  /** Brings an element of the content into view, if it is not. */
  export function reveal(element: Element, { partly, margin = Infinity }: Revealing = {}): void {
    const [inner, outer] = [restingBox(element), frame.getBoundingClientRect()];
    const [spareX, spareY] = partly ? [inner.width, inner.height] : [0, 0];
    const inSight =
      inner.left + spareX >= outer.left &&
      inner.right - spareX <= outer.right &&
      inner.top + spareY >= outer.top &&
      inner.bottom - spareY <= outer.bottom;
    if (inSight) return;
    const shift = (start: 'x' | 'y', size: 'width' | 'height') => {
      const slack = (outer[size] - inner[size]) / 2;
      const toMiddle = outer[start] + slack - inner[start];
      return Math.sign(toMiddle) * Math.max(0, Math.abs(toMiddle) - Math.max(0, slack - margin));
    };
    moved = true;
    behaviour.translateBy(select(frame), shift('x', 'width') / at.k, shift('y', 'height') / at.k);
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
