/**
 * The second half of a double click, a double tap or a doubled Enter does nothing at a table, since
 * it would land on whatever the first half put there. A press anywhere else is never held up, and
 * a control marked `data-repeatable` takes any number of presses for as long as it stays put.
 */
import { on } from 'svelte/events';

const DOUBLE_PRESS_MS = 450;
/** How long it takes to notice that a late reply has changed the table. */
const REACTION_MS = 300;
/** How far the two halves may lie apart on a board, or across a button's edge. */
const WANDER_PX = 12;
const GUARDED = 'main, aside, dialog';
const TYPED_IN = 'input, textarea, select';

interface Press {
  control: Element;
  /** Where a finger or the mouse came down; a key has no place. */
  place: { x: number; y: number; button?: DOMRect } | null;
  at: number;
}

function pressOf(event: PointerEvent | KeyboardEvent): Press | null {
  const target = event.target as Element;
  if (target.closest(TYPED_IN)) return null;
  const button = target.closest('button');
  const place =
    event instanceof KeyboardEvent
      ? null
      : { x: event.x, y: event.y, button: button?.getBoundingClientRect() };
  return { control: button ?? target, place, at: event.timeStamp };
}

function samePlace({ place: first }: Press, { place: second }: Press): boolean {
  if (!first || !second) return first === second;
  const { x, y } = second;
  const { button } = first;
  if (Math.hypot(x - first.x, y - first.y) <= WANDER_PX) return true;
  return !!button && x >= button.left && x <= button.right && y >= button.top && y <= button.bottom;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it as the table starts. `busy` says whether a move is on its way to the server. */
export function ignoreSecondPresses(busy: () => boolean): void {
  let last: (Press & { handledAt: number; lasts: number }) | null = null;
  let down: { press: Press | null; second: boolean } | null = null;
  let spaceIgnored = false;

  function repeatable({ control }: Press): boolean {
    return control === last?.control && control.matches('[data-repeatable]');
  }

  function isSecond(press: Press | null): boolean {
    if (!press || !last || !samePlace(last, press) || repeatable(press)) return false;
    return busy() || press.at - last.at < last.lasts;
  }

  function note(press: Press | null): void {
    const guarded = press?.control.closest(GUARDED);
    last = guarded ? { ...press!, handledAt: performance.now(), lasts: DOUBLE_PRESS_MS } : null;
  }

  function pointerdown(event: PointerEvent): void {
    const press = pressOf(event);
    down = { press, second: isSecond(press) };
    // A backdrop shuts its dialog without waiting for the click. Elsewhere a drag may be starting.
    if (down.second && event.target instanceof HTMLDialogElement) swallow(event);
  }

  function click(event: MouseEvent): void {
    if (down?.second) swallow(event);
    else if (down) note(down.press);
    down = null;
  }

  function keydown(event: KeyboardEvent): void {
    // A key that was typed ahead has been judged already.
    if (!event.isTrusted) return;
    down = null;
    if (event.key !== 'Enter' && event.key !== ' ') return note(null);
    const press = pressOf(event);
    const held = event.repeat && press !== null && !repeatable(press);
    if (held || isSecond(press)) swallow(event);
    else note(press);
    if (!event.repeat) spaceIgnored = event.key === ' ' && event.defaultPrevented;
  }

  // A button takes the space bar when it comes up.
  function keyup(event: KeyboardEvent): void {
    if (event.key === ' ' && spaceIgnored) event.preventDefault();
  }

  const first = { capture: true };
  $effect(() => on(window, 'pointerdown', pointerdown, first));
  $effect(() => on(window, 'click', click, first));
  $effect(() => on(window, 'keydown', keydown, first));
  $effect(() => on(window, 'keyup', keyup, first));

  $effect(() => {
    if (!busy()) return;
    return () => {
      if (!last) return;
      last.lasts = Math.max(DOUBLE_PRESS_MS, performance.now() - last.handledAt + REACTION_MS);
    };
  });
}
