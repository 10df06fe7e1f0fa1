/** Which thing on the table makes each move. Whether a move is open is for the engine to say. */
import type { Catalogue, View } from '../types';

export type Area = 'island' | 'temple' | 'market' | 'players';

const AREAS: Record<string, Area | undefined> = {
  site: 'island',
  second: 'island',
  guardian: 'island',
  track: 'temple',
  stack: 'temple',
  supply: 'temple',
  market: 'market',
};

/** The id of the thing to click, or `null` for a move that is a button in the prompt. */
function targetOf(move: string, catalogue: Catalogue): string | null {
  const [verb, first, second] = move.split(' ');
  switch (verb) {
    case 'play':
    case 'discard':
      return `hand:${first}`;
    case 'spend':
      if (first in catalogue.cards) return `hand:${first}`;
      if (first in catalogue.guardians) return `boon:${first}`;
      return first in catalogue.assistants ? `assistant:${first}` : null;
    case 'exile':
      return first === 'hand' ? `hand:${second}` : `played:${second ?? first}`;
    case 'dig':
    case 'lift':
    case 'move':
      return `${second === '2' ? 'second' : 'site'}:${first}`;
    case 'discover':
    case 'activate':
      return `site:${first}`;
    case 'overcome':
    case 'shift':
      return `guardian:${first}`;
    case 'research':
      return `track:${second}`;
    case 'temple-tile':
      return `stack:${first}`;
    case 'buy':
      return `market:${first}`;
    case 'recruit':
    case 'borrow':
      return `supply:${first}`;
    case 'assistant':
    case 'promote':
    case 'refresh':
    case 'release':
      return `assistant:${first}`;
    case 'boon':
    case 'bonus':
      return `${verb}:${first}`;
    case 'keep':
    case 'return':
      return `seen:${first}`;
    case 'idol':
      return 'idol';
    default:
      return null;
  }
}

/** The part of the board that holds a thing; the hand and your own board are in none. */
export function areaOf(target: string | null): Area | undefined {
  return AREAS[target?.split(':')[0] ?? ''];
}

export function byTarget(
  moves: Iterable<string>,
  catalogue: Catalogue,
): Map<string | null, string[]> {
  const groups = new Map<string | null, string[]>();
  for (const move of moves) {
    const target = targetOf(move, catalogue);
    groups.set(target, [...(groups.get(target) ?? []), move]);
  }
  return groups;
}

/** Whether a thing lies in a pile or is seen in private, so that it must be laid out to be picked. */
export function inTray(target: string | null, view: View): boolean {
  const [kind, name] = target?.split(':') ?? [];
  if (kind === 'market') return ![...view.items.row, ...view.artifacts.row].includes(name);
  if (kind === 'supply') return !view.supply.some((stack) => stack.top === name);
  return ['played', 'seen', 'bonus'].includes(kind);
}
