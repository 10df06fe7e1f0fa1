/** The card of the tutorial or a hint, and the button that goes with it. */
import { MediaQuery } from 'svelte/reactivity';
import { t } from '../../i18n';
import type { Controller } from '../session/controller.svelte';

/** Whether the card lies above the table, out of a thumb's reach; `TableLayout` does the same. */
export const coachAbove = new MediaQuery('(max-width: 1099px) and (min-height: 501px)');

export interface CoachAction {
  name: 'next' | 'follow' | 'again';
  label: string;
  run(): void;
}

export function coachAction({ guiding, tutorial, hints, play }: Controller): CoachAction | null {
  if (!guiding) {
    const run = () => play(hints.moves);
    return hints.moves.length ? { name: 'follow', label: t('hint.play'), run } : null;
  }
  const { reading, astray, index, steps, next } = tutorial!;
  const label = t(index === steps.length - 1 ? 'tutorial.finish' : 'tutorial.next');
  return reading || astray ? { name: 'next', label, run: next } : null;
}
