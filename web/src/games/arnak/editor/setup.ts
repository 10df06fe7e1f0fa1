/** The `setup` as the editor writes it (docs/arnak-reference.md), and finding a piece in it. */
import type { Draft } from '$shell/editor/draft.svelte';
import type { Board, Catalogue, LeaderPieces, Rival, View } from '../types';

interface Holder extends Partial<Pick<Board, 'glass' | 'notebook' | 'temple_tiles'>> {
  spaces?: string[];
  unknown?: Partial<Record<'items' | 'artifacts' | 'guardians', number>>;
}

type Kept = 'resources' | 'play_area' | 'owned' | 'assistants' | 'guardians' | 'lasting';
type Counted = 'fear_tiles' | 'idols' | 'filled_slots' | 'slots' | 'passed';

export interface PlayerSetup extends Holder, Partial<Pick<Board, Kept | Counted>> {
  hand?: string[];
  hand_size?: number;
  pieces?: LeaderPieces | null;
}

export interface RivalSetup
  extends
    Holder,
    Partial<Pick<Rival, 'played' | 'cards' | 'guardians' | 'idols' | 'lesser_idols'>> {
  tiles?: string[];
}

export interface Stack {
  top?: string | null;
  count?: number;
}

export interface Setup {
  round: number;
  first_seat: number;
  to_move: number;
  items: (string | null)[];
  artifacts: (string | null)[];
  exiled: string[];
  blocked?: string[];
  sites: Record<string, { tile?: string; guardian?: string; idol?: string } | undefined>;
  supply: Stack[];
  rescue?: Stack;
  /** A number says only how many. */
  bonus_tiles: Record<string, string[] | number | undefined>;
  temple_bonus?: number;
  temple_stacks: Record<string, number | undefined>;
  arrivals: number[];
  track_guardian?: string | false | null;
  track_artifact?: string | false | null;
  spare_idols?: number;
  players: PlayerSetup[];
  rival?: RivalSetup;
}

export type ArnakDraft = Draft<Setup, View, Catalogue>;

export const blank = (players: number): Setup => ({
  round: 1,
  first_seat: 0,
  to_move: 0,
  items: [],
  artifacts: [],
  exiled: [],
  sites: {},
  supply: [{}, {}, {}],
  bonus_tiles: {},
  temple_stacks: {},
  arrivals: [],
  players: Array.from({ length: players }, () => ({})),
  ...(players === 1 ? { rival: {} } : {}),
});

/** The players, and then the rival, as the view numbers them. */
export const holders = ({ players, rival }: Setup): Holder[] =>
  rival ? [...players, rival] : players;

const ROWS = ['items', 'artifacts'];
/** The keys under which a piece of each kind can lie. */
const KEYS = {
  card: [...ROWS, 'exiled', 'owned', 'hand', 'play_area', 'archive', 'cards', 'track_artifact'],
  tile: ['tile'],
  guardian: ['guardian', 'guardians', 'track_guardian'],
  assistant: ['assistants', 'top'],
};
export type Kind = keyof typeof KEYS;

type Node = Record<string, unknown>;

function spots(node: unknown, kind: Kind): [Node, string][] {
  if (!node || typeof node !== 'object') return [];
  return Object.entries(node).flatMap(([key, value]) =>
    KEYS[kind].includes(key) ? [[node, key] as [Node, string]] : spots(value, kind),
  );
}

const nameOf = (piece: unknown) => (piece as { name?: string } | null)?.name ?? piece;

/** Every piece of that kind that the set-up names. */
export const named = (setup: Setup, kind: Kind): Set<unknown> =>
  new Set(spots(setup, kind).flatMap(([node, key]) => [node[key]].flat().map(nameOf)));

/** Takes a piece from wherever it lies, as the box has only the one. */
export function lift(setup: Setup, kind: Kind, name: string): void {
  for (const [node, key] of spots(setup, kind)) {
    const value = node[key];
    if (value === name) delete node[key];
    else if (!Array.isArray(value)) continue;
    else if (ROWS.includes(key)) node[key] = value.map((each) => (each === name ? null : each));
    else node[key] = value.filter((each) => nameOf(each) !== name);
  }
}
