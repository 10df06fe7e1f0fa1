/**
 * Tab and the digits lead to whatever can be used, which a request that is out is about to change.
 * So they are held until it is answered, as is every key after them, and then pressed in order.
 */
import { flushSync } from 'svelte';
import { on } from 'svelte/events';
import type { Errands } from '../session/errands.svelte';

const LEADS = /^(Tab|\d)$/;
const FOLLOWS = /^(.|Tab|Enter|Escape|Arrow.+|Process)$/;
const FOCUSABLE = 'a[href], button, input, select, textarea, [tabindex]';

function tab(from: Element, backwards: boolean): void {
  const scope = from.closest('dialog') ?? document;
  const stops = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) => each.tabIndex >= 0 && !each.matches(':disabled') && each.getClientRects().length,
  );
  const side = backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const beyond = stops.filter((each) => from.compareDocumentPosition(each) & side);
  beyond.at(backwards ? -1 : 0)?.focus();
}

/** A browser does nothing by itself for a key that a script presses. */
function press({ key, code, shiftKey }: KeyboardEvent): void {
  const target = document.activeElement ?? document.body;
  const again = { key, code, shiftKey, bubbles: true, cancelable: true };
  if (target.dispatchEvent(new KeyboardEvent('keydown', again))) {
    if (key === 'Tab') tab(target, shiftKey);
    else if (key === 'Escape') target.closest('dialog')?.dispatchEvent(new Event('cancel'));
    else if (key === 'Enter' || key === ' ') target.closest('button')?.click();
  }
  // The next key may be for a menu that this one opens.
  flushSync();
}

/** Call it as the table starts, after `ignoreSecondPresses`. */
export function holdKeysTypedAhead(errands: Errands): void {
  let held = 0;

  function keydown(event: KeyboardEvent): void {
    if (!event.isTrusted || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!errands.busy || !(held ? FOLLOWS : LEADS).test(event.key)) return;
    if ((event.target as Element).closest('input, textarea, select, dialog')) return;
    event.preventDefault();
    event.stopPropagation();
    held += 1;
    const release = () => (held -= 1);
    errands.after(() => {
      release();
      press(event);
    }, release);
  }

  $effect(() => on(window, 'keydown', keydown, { capture: true }));
}
