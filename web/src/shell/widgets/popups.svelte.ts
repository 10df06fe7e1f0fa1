/** Things that any part of the client may say or ask; `Popups.svelte` shows them. */
import type { RichText } from '../i18n/rich';

export interface Question {
  title: string;
  text: RichText;
  /** The label of the button that goes ahead. */
  action: string;
  danger?: boolean;
}

const TOAST_MS = 5000;
const KEPT_ANNOUNCEMENTS = 20;

class Popups {
  toast = $state.raw<{ text: RichText } | null>(null);
  question = $state.raw<(Question & { answer(yes: boolean): void }) | null>(null);
  announcements = $state.raw<{ text: string }[]>([]);
}

export const popups = new Popups();

/** Shows a line for a few seconds, in place of the one before. */
export function toast(text: RichText): void {
  const shown = (popups.toast = { text });
  setTimeout(() => popups.toast === shown && (popups.toast = null), TOAST_MS);
}

/** Says a line to screen readers only. */
export function announce(text: string): void {
  popups.announcements = [...popups.announcements.slice(-KEPT_ANNOUNCEMENTS), { text }];
}

export function confirm(question: Question): Promise<boolean> {
  popups.question?.answer(false);
  return new Promise((resolve) => {
    popups.question = {
      ...question,
      answer(yes) {
        popups.question = null;
        resolve(yes);
      },
    };
  });
}
