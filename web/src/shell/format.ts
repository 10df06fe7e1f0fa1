import { language, t } from './i18n';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "5 minutes ago". */
export function ago(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(language.locale, { numeric: 'auto' });
  const found = UNITS.find(([, size]) => seconds >= size);
  return found ? format.format(-Math.floor(seconds / found[1]), found[0]) : t('common.just-now');
}

export function dayOf(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(language.locale, { dateStyle: 'medium' });
}

export function withMinus(value: number | string): string {
  return String(value).replace('-', '−');
}

export function oneDecimal(value: number): string {
  return withMinus((Math.round(value * 10) / 10).toFixed(1));
}
