import { hasMessage } from '$shell/i18n';

/** The keys `stem.1`, `stem.2` and so on, as far as they have messages. */
export function numbered(stem: string, from = 1): string[] {
  const key = `${stem}.${from}`;
  return hasMessage(key) ? [key, ...numbered(stem, from + 1)] : [];
}
