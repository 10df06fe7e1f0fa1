/** Whether a person is looking at this page. The server tells nobody what they see anyway. */
import { clearNotification } from './push';

/** After this long without a touch, a screen that was left on is not being looked at. */
const IDLE_MS = 5 * 60_000;
const REPEAT_MS = 20_000;

let touched = Date.now();

export function looking(): boolean {
  return !document.hidden && Date.now() - touched < IDLE_MS;
}

/**
 * Calls `report` when someone comes back to the table, and again and again while they look, as the
 * server forgets. Its notification goes off the screen.
 */
export function attend(table: string, report: () => void, signal: AbortSignal): void {
  function touch(): void {
    const was = looking();
    touched = Date.now();
    if (!was) report();
  }
  function shown(): void {
    touched = Date.now();
    void clearNotification(table);
  }
  shown();
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel'])
    addEventListener(type, touch, { signal, capture: true, passive: true });
  // Captured, so that it comes before the socket's own report of the change.
  addEventListener('visibilitychange', shown, { signal, capture: true });
  const timer = setInterval(() => looking() && report(), REPEAT_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
