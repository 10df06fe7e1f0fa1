/** Moving things from where they were to where they go. Nothing ever waits for these. */
import { prefersReducedMotion } from 'svelte/motion';

const TIMING = { duration: 480, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

type Place = Element | string | null | undefined;

function find(place: Place): Element | null {
  const found = typeof place === 'string' ? [...document.querySelectorAll(place)] : [place];
  return found.find((element) => element?.getClientRects().length) ?? null;
}

function centre(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends a copy of `what` across the screen. Each place is an element or a CSS selector. */
export function fly(what: Place, from: Place, to: Place, delay = 0): void {
  const [model, start, end] = [what, from, to].map(find);
  if (!model || !start || !end || prefersReducedMotion.current) return;
  const { width, height } = model.getBoundingClientRect();
  const copy = document.createElement('div');
  copy.inert = true;
  copy.style.cssText = `position: fixed; z-index: 30; display: grid; opacity: 0; left: ${-width / 2}px;
    top: ${-height / 2}px; width: ${width}px; height: ${height}px; color: ${getComputedStyle(model).color}`;
  copy.append(model.cloneNode(true));
  document.body.append(copy);
  const [a, b] = [start, end].map(centre).map(({ x, y }) => `${x}px ${y}px`);
  const path = { translate: [a, b], scale: [1, 1.5, 1], opacity: [1, 1] };
  const flight = copy.animate(path, { ...TIMING, duration: 650, delay });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

function zoomOf(element: HTMLElement | SVGElement): number {
  const parent = element.parentElement;
  const svg = parent?.closest('svg');
  if (svg) return svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
  return (parent && parent.getBoundingClientRect().width / parent.offsetWidth) || 1;
}

/**
 * Notes where everything with a `data-glide` key is. The function returned, called once the page
 * has changed, slides each from where its key was; a new key starts at its `data-glide-from` key.
 */
export function prepareGlides(): () => void {
  if (prefersReducedMotion.current) return () => {};
  const measure = () =>
    [...document.querySelectorAll<HTMLElement | SVGElement>('[data-glide]')]
      .filter((element) => element.getClientRects().length)
      .map((element) => ({ element, at: centre(element), zoom: zoomOf(element) }));
  const before = new Map(measure().map(({ element, at }) => [element.dataset.glide, at]));
  return () => {
    for (const { element, at, zoom } of measure()) {
      const was = before.get(element.dataset.glide) ?? before.get(element.dataset.glideFrom);
      if (!was || Math.hypot(was.x - at.x, was.y - at.y) < 4) continue;
      const start = `${(was.x - at.x) / zoom}px ${(was.y - at.y) / zoom}px`;
      element.animate({ translate: [start, '0 0'] }, { ...TIMING, composite: 'add' });
    }
  };
}
