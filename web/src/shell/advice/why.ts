/** The search's reasons for a plan, as sentences. */
import { oneDecimal } from '../format';
import type { GameContext, Merit } from '../game';
import type { LoadedGame } from '../games';
import { capitalised, rich, t, type RichText } from '../i18n';
import { parts } from '../i18n/rich';

/** What happened in fewer of the search's lines than this is told with how often it did. */
const NEARLY_ALWAYS = 0.9;

export type Game = Pick<LoadedGame, 'name' | 'module'>;

/** What the two plans are called in a sentence. */
export interface Rivals {
  plan: string;
  alternative: string;
}

/** "4.2 points", or whatever the game counts in. */
export const amountText = (game: string, amount: number | string): string =>
  t(`${game}.why.amount`, { amount: typeof amount === 'number' ? oneDecimal(amount) : amount });

export function percentText(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share >= 0.995 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** A forecast is never certain, even where the search's figure has been rounded to 0 or 1. */
export const chanceText = (chance: number): string =>
  percentText(Math.min(Math.max(chance, 0.001), 0.999));

export function sentence(text: RichText): RichText {
  const [first, ...rest] = parts(text);
  if (typeof first === 'string') return [capitalised(first), rest];
  return first && 'strong' in first ? [{ strong: sentence(first.strong) }, rest] : text;
}

function categoriesText(game: string, points: unknown, side: 'gain' | 'loss'): RichText[] {
  return Object.entries((points ?? {}) as Record<string, number>)
    .map(([category, amount]) => ({ category, size: Math.abs(amount) }))
    .sort((a, b) => b.size - a.size)
    .map(({ category, size }) =>
      t(`${game}.why.category`, { category, side, amount: amountText(game, size) }),
    );
}

// These are whole clauses in Chinese, which a list's "and" cannot join.
const together = (clauses: RichText[]): RichText =>
  clauses.reduce((first, next, index) =>
    rich(index === clauses.length - 1 ? 'why.last' : 'why.next', { first, next }),
  );

function meritText(game: Game, merit: Merit, rivals: Rivals, context: GameContext<unknown>) {
  const { plan, alternative } = rivals;
  const [it, other] = merit.favours === 'alternative' ? [alternative, plan] : [plan, alternative];
  switch (merit.kind) {
    case 'only':
    case 'close':
      return rich(`why.${merit.kind}`, { it, other });
    case 'categories': {
      const gains = together(categoriesText(game.name, merit.gains, 'gain'));
      const losses = categoriesText(game.name, merit.losses, 'loss');
      if (!losses.length) return rich('why.gains', { it, other, gains });
      return rich('why.trades', { it, other, gains, losses: together(losses) });
    }
    case 'outcome': {
      const [own, theirs] = [Number(merit.points), Number(merit.opponent)];
      return rich(`why.${own > 0 && theirs > 0 ? 'both' : theirs > 0 ? 'denies' : 'scores'}`, {
        it,
        other,
        own: amountText(game.name, own),
        theirs: amountText(game.name, theirs),
      });
    }
    default:
      return game.module.meritText(merit, { it, other }, context);
  }
}

export function whyText(
  game: Game,
  merits: Merit[],
  rivals: Rivals,
  context: GameContext<unknown>,
): RichText[] {
  return merits.flatMap((merit) => {
    const text = meritText(game, merit, rivals, context);
    if (text === null) return [];
    const share = merit.share ?? 1;
    const key = share < NEARLY_ALWAYS ? 'why.often' : 'why.always';
    return [sentence(rich(key, { text, share: percentText(share) }))];
  });
}
