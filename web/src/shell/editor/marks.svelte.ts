/** Tying the places of the editor to the parts of a game's table. */
import { tick } from 'svelte';
import type { Place } from './contract';

/** The place that a clicked element belongs to: that of its nearest ancestor with one. */
export function placeAt(element: Element | null, places: Place[]): Place | undefined {
  if (!element || element.matches('dialog')) return undefined;
  const found = places.find(({ on }) => on && element.matches(on));
  return found ?? placeAt(element.parentElement, places);
}

/** Keeps an attribute on what the selectors match, whenever they or the view have changed. */
export function mark(
  attribute: string,
  selectors: () => (string | false | undefined)[],
  view: () => unknown,
): void {
  $effect(() => {
    const selector = selectors().filter(Boolean).join();
    let marked: Element[] = [];
    let current = true;
    view();
    void tick().then(() => {
      if (current && selector) marked = [...document.querySelectorAll(`main :is(${selector})`)];
      for (const element of marked) element.setAttribute(attribute, '');
    });
    return () => {
      current = false;
      for (const element of marked) element.removeAttribute(attribute);
    };
  });
}

/** A table calls what makes no move disabled, but here a press on it opens its place. */
export function enablePlaces(places: () => Place[], view: () => unknown): void {
  $effect(() => {
    const known = places();
    view();
    void tick().then(() => {
      for (const element of document.querySelectorAll('main [aria-disabled=true]'))
        if (placeAt(element, known)) element.removeAttribute('aria-disabled');
    });
  });
}
