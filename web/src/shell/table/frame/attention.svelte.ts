/** Effects that lead the eye and the keyboard's focus. Call them as a component starts. */
import { tick } from 'svelte';

/** Marks the part of the table that `spot` selects, and brings it or a highlighted move into view. */
export function pointAt(spot: () => string | undefined, highlighted: () => string): void {
  const selector = $derived(spot());
  const moves = $derived(highlighted());
  $effect(() => {
    if (!selector && !moves) return;
    const wanted = selector;
    const first = CSS.escape(moves.split('\n')[0]);
    let marked: Element | null = null;
    let current = true;
    tick().then(() => {
      if (!current) return;
      marked = wanted ? document.querySelector(`main :is(${wanted})`) : null;
      marked?.setAttribute('data-spotlight', '');
      const move =
        document.querySelector(`main .highlighted[data-move="${first}"]`) ??
        document.querySelector('main .highlighted');
      (move ?? marked)?.dispatchEvent(new Event('reveal', { bubbles: true }));
      (move ?? marked)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
    return () => {
      current = false;
      marked?.removeAttribute('data-spotlight');
    };
  });
}

/** When a move removes the control that had the focus, the keyboard goes on from the prompt. */
export function keepFocus(position: () => unknown): void {
  $effect(() => {
    position();
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('[data-prompt] p')?.focus({ preventScroll: true });
  });
}
