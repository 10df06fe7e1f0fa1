/** The server's time, read on a device whose own may be wrong. */
import { createSubscriber } from 'svelte/reactivity';
import type { ClockInfo, TableInfo } from '../api/types';

const TICK_MS = 250;
const LIVE_LOW_SECONDS = 30;
const SLOW_LOW_SHARE = 1 / 4;

const ticking = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** Seconds by which the server is ahead of this device, from a table that has just arrived. */
export function skewOf(table: TableInfo): number {
  return table.now - Date.now() / 1000;
}

/** Whatever is derived from this is kept up to date. */
export function serverTime(skew: number): number {
  ticking();
  return Date.now() / 1000 + skew;
}

/** Rounded up, so that a clock shows zero only once its time is out. */
export function secondsLeft(clock: ClockInfo, seat: number, skew: number): number {
  const left = seat === clock.running ? clock.deadline! - serverTime(skew) : clock.left[seat];
  return Math.max(0, Math.ceil(Math.min(left, clock.left[seat])));
}

export function isLow(clock: ClockInfo, left: number): boolean {
  return left <= (clock.kind === 'live' ? LIVE_LOW_SECONDS : clock.per_turn! * SLOW_LOW_SHARE);
}
