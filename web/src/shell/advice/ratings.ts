/** How an action compares with the best one, as it is marked on the table and in lists. */
import { oneDecimal } from '../format';
import type { Rating } from '../game';
import { t } from '../i18n';
import { amountText } from './why';

/** From this many points behind, an action is marked as poor. */
const POOR = 4;

export interface Rated {
  behind: number;
  /** Whether the search cannot tell it from the best, which is so of the best too. */
  equal: boolean;
}

export function ratingOf(game: string, { behind, equal }: Rated, tied: boolean): Rating {
  if (equal) {
    const words = t(tied ? 'advice.equal' : 'advice.best');
    return { behind: 0, tone: 'best', mark: tied ? '=' : '★', words };
  }
  return {
    behind,
    tone: behind < POOR ? 'fair' : 'poor',
    mark: oneDecimal(-behind),
    words: t('advice.behind', { amount: amountText(game, behind) }),
  };
}

export const isTied = (all: Partial<Rated>[]): boolean =>
  all.filter(({ equal }) => equal).length > 1;

/** The best of the ratings of the moves that one thing on the table makes. */
export function bestRating(
  ratings: ReadonlyMap<string, Rating> | undefined,
  makes: (move: string) => boolean,
): Rating | undefined {
  const own = [...(ratings ?? [])].flatMap(([move, rating]) => (makes(move) ? [rating] : []));
  return own.sort((a, b) => a.behind - b.behind)[0];
}

/** A control's label, with its rating if it has one. */
export const ratedLabel = (label: string, rating?: Rating): string =>
  rating ? t('advice.rated', { label, rating: rating.words }) : label;
