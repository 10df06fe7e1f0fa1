/** Times and clocks in the reader's language. */
import type { ClockInfo } from '../api/types';
import { language, t } from '../i18n';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', 1],
] as const;

/** "3 days", "90 min": in the largest unit that loses nothing. */
export function exactly(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && !(seconds % size)) ?? UNITS[3];
  return t(`clock.unit.${unit}`, { n: seconds / size });
}

/** "6 hours", for anything near that. */
export function roughly(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[3];
  return t(`clock.unit.${unit}`, { n: Math.round(seconds / size) });
}

/** "2d 5h", "23h", "5h 20m", "4:07". */
export function countdown(seconds: number): string {
  const whole = (size: number, within = Infinity) => Math.floor((seconds % within) / size);
  if (seconds >= 2 * DAY)
    return t('clock.days-hours', { days: whole(DAY), hours: whole(HOUR, DAY) });
  if (seconds >= 10 * HOUR) return t('clock.hours', { hours: whole(HOUR) });
  if (seconds >= HOUR)
    return t('clock.hours-minutes', { hours: whole(HOUR), minutes: whole(MINUTE, HOUR) });
  return `${whole(MINUTE)}:${String(whole(1, MINUTE)).padStart(2, '0')}`;
}

/** "Sat 26 Dec, 19:40", in this device's time zone. */
export function moment(time: number): string {
  return new Intl.DateTimeFormat(language.locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  }).format(time * 1000);
}

export function ruleText({ kind, bank, increment, per_turn }: ClockInfo): string {
  if (kind === 'slow') return t('clock.rule.slow', { time: exactly(per_turn!) });
  return increment
    ? t('clock.rule.live', { bank: exactly(bank!), increment: exactly(increment) })
    : t('clock.rule.bank', { bank: exactly(bank!) });
}
