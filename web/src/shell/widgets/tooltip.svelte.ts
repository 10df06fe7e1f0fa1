import type { Snippet } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { RichText } from '../i18n/rich';

export type Tip = RichText | Snippet;

const HOVER_MS = 350;
const LONG_PRESS_MS = 450;
const PRESS_SLACK_PX = 10;

class Tooltips {
  open = $state.raw<{ anchor: Element; content: Tip } | null>(null);
}

export const tooltips = new Tooltips();

/** `{@attach tooltip(textOrSnippet)}`: shown on hover, keyboard focus or a long press. */
export function tooltip(content: Tip): Attachment<HTMLElement | SVGElement> {
  return (anchor) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let press: PointerEvent | null = null;
    let held = false;
    const listening = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => anchor.addEventListener(type, listener as EventListener, { signal: listening.signal });

    function showAfter(delay: number): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        held = press !== null;
        tooltips.open = { anchor, content };
      }, delay);
    }

    function hide(): void {
      clearTimeout(timer);
      // Focus is lost, and this runs, while Svelte removes the anchor, when state cannot change.
      queueMicrotask(() => tooltips.open?.anchor === anchor && (tooltips.open = null));
    }

    on('pointerenter', (event) => event.pointerType === 'mouse' && showAfter(HOVER_MS));
    on('pointerleave', (event) => event.pointerType === 'mouse' && hide());
    on('focus', () => anchor.matches(':focus-visible') && showAfter(HOVER_MS));
    on('blur', hide);
    on('pointerdown', (event) => {
      held = false;
      press = event.pointerType === 'mouse' ? null : event;
      if (press) showAfter(LONG_PRESS_MS);
    });
    on('pointermove', ({ x, y }) => {
      if (press && Math.hypot(x - press.x, y - press.y) > PRESS_SLACK_PX) clearTimeout(timer);
    });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      on(type, () => {
        clearTimeout(timer);
        press = null;
      });
    }
    on('contextmenu', (event) => (press || held) && event.preventDefault());
    on('click', (event) => {
      // A long press asks what a thing is; it must not also use it.
      if (held) event.stopImmediatePropagation();
      else hide();
      held = false;
    });
    return () => {
      listening.abort();
      hide();
    };
  };
}
