import { hasMessage, t, type Values } from '../i18n';
import { toast } from '../widgets/popups.svelte';
import { Refusal } from './client';

/** What went wrong, in the reader's language. */
export function problemText(error: unknown): string {
  if (!(error instanceof Refusal)) return t('error.other', { detail: String(error) });
  // Two guests can pick the same value of a per-seat option at once.
  if (error.values.code === 'repeated') return t('seat-option.repeated');
  const key = hasMessage(`error.${error.code}`) ? `error.${error.code}` : 'error.other';
  return t(key, {
    where: 'none',
    field: '?',
    stored: 0,
    ...(error.values as Values),
    detail: error.message,
  });
}

/** Does something that a person asked for; if it fails, says why and gives `null`. */
export async function attempt<Result>(action: () => Promise<Result>): Promise<Result | null> {
  try {
    return await action();
  } catch (error) {
    toast(problemText(error));
    if (!(error instanceof Refusal)) console.error(error);
    return null;
  }
}
