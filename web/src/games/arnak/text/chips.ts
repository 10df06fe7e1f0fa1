/** Icons and cards within a line of text. */
import { inline, type Part } from '$shell/i18n';
import type { Effect } from '../effects';
import CardChip from '../parts/CardChip.svelte';
import Signs from '../parts/Signs.svelte';
import type { Catalogue } from '../types';
import { amountText, cardName } from './names';
import { signs } from './signs';
import { clause } from './words';

export const amountChip = (names: string[]): Part =>
  inline(Signs, { of: names }, amountText(names));

export const effectChip = (effect: Effect): Part =>
  inline(Signs, { of: signs(effect) }, clause(effect));

export const cardChip = (catalogue: Catalogue, card: string): Part =>
  inline(CardChip, { catalogue, card }, cardName(card));
