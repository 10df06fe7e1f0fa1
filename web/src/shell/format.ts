import { language } from './i18n';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "5 minutes ago". */
export function ago(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.locale, { numeric: 'auto' });
  const found = UNITS.find(([, size]) => seconds >= size);
  return found
    ? format.format(-Math.floor(seconds / found[1]), found[0])
    : format.format(0, 'second');
}

/** "4:07", or whole hours or days for a game played by the day. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  if (whole < 3600) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
  const [unit, size] = UNITS[whole >= 2 * 86_400 ? 0 : 1];
  const format = new Intl.NumberFormat(language.locale, {
    style: 'unit',
    unit,
    unitDisplay: 'narrow',
  });
  return format.format(Math.floor(whole / size));
}
