/** Which thing on the table makes each move. Whether a move is open is for the engine to say. */
import type { Pending } from '../effects';
import type { Catalogue, View } from '../types';

/** The id of the thing to click, or `null` for a move that is a button in the prompt. */
function targetOf(move: string, catalogue: Catalogue, view: View): string | null {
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
      if (first === 'row') return `market:${second}`;
      if (first === 'seen') return `seen:${second}`;
      return first === 'hand' ? `hand:${second}` : `played:${second ?? first}`;
    case 'dig':
    case 'lift':
    case 'move':
      return `${second === '2' ? 'second' : 'site'}:${first}`;
    case 'discover':
    case 'activate':
    case 'copy-idol':
      return `site:${first}`;
    case 'overcome':
    case 'shift':
      return `guardian:${first}`;
    case 'research':
      return `track:${second}`;
    case 'temple-tile':
      return `stack:${first}`;
    case 'buy':
    case 'copy':
    case 'swap':
      return view.players.some(({ pieces }) => pieces?.archive?.includes(first))
        ? `archive:${first}`
        : `market:${first}`;
    case 'recruit':
    case 'borrow':
      return `supply:${first}`;
    case 'assistant':
    case 'promote':
    case 'refresh':
    case 'release':
      return `assistant:${first}`;
    case 'fly':
      return `boon:${first}`;
    case 'boon':
    case 'bonus':
    case 'eagle':
    case 'snack':
    case 'ritual':
    case 'slot':
    case 'wake':
    case 'unearth':
      return `${verb}:${first}`;
    case 'keep':
    case 'return':
      return `seen:${first}`;
    case 'idol':
    case 'specialist':
      return verb;
    default:
      return null;
  }
}

export function byTarget(
  moves: Iterable<string>,
  catalogue: Catalogue,
  view: View,
): Map<string | null, string[]> {
  const groups = new Map<string | null, string[]>();
  for (const move of moves) {
    const target = targetOf(move, catalogue, view);
    groups.set(target, [...(groups.get(target) ?? []), move]);
  }
  return groups;
}

/** Whether a thing lies in a pile or is seen in private, so that it must be laid out to be picked. */
export function inTray(target: string | null, view: View): boolean {
  const [kind, name] = target?.split(':') ?? [];
  if (kind === 'market') return ![...view.items.row, ...view.artifacts.row].includes(name);
  if (kind === 'supply') return !view.supply.some((stack) => stack.top === name);
  return ['played', 'seen', 'bonus', 'slot', 'wake', 'unearth'].includes(kind);
}

const ON_SITE = ['site', 'second', 'guardian'];

/** The verb that a click means at each decision that picks a thing, and the things that it picks. */
const PICKS: Partial<Record<Pending['do'], [verb: string, kinds: string[]]>> = {
  activate: ['activate', ON_SITE],
  'shift-guardian-to': ['activate', ON_SITE],
  'shift-guardian': ['shift', ON_SITE],
  'overcome-free': ['overcome', ON_SITE],
  'trap-guardian': ['overcome', ON_SITE],
  relocate: ['lift', ON_SITE],
  recall: ['lift', ON_SITE],
  'relocate-to': ['move', ON_SITE],
  promote: ['promote', ['assistant']],
  refresh: ['refresh', ['assistant']],
  swap: ['release', ['assistant']],
  eruption: ['activate', ON_SITE],
  'island-idol': ['copy-idol', ON_SITE],
  'relocate-from-camp': ['lift', ON_SITE],
  'recruit-or-promote': ['promote', ['assistant']],
  'refresh-two': ['refresh', ['assistant']],
  'copy-item': ['copy', ['market']],
  'swap-archive': ['swap', ['market', 'archive']],
  'swap-archive-for': ['swap', ['market', 'archive']],
  'exile-fear': ['exile hand', ['hand']],
};

/** The move that a click on a thing means, where the pending decision picks among such things. */
export function pickOf(target: string, pending: Pending | null): string | undefined {
  const [kind, name] = target.split(':');
  const [verb, kinds] = (pending && PICKS[pending.do]) ?? [];
  if (!kinds?.includes(kind)) return undefined;
  // The research track's guardian has no site to activate or to go to.
  if (name === 'track' && verb !== 'overcome') return undefined;
  const bySpace = verb === 'lift' || verb === 'move';
  return bySpace ? `${verb} ${name} ${kind === 'second' ? 2 : 1}` : `${verb} ${name}`;
}
