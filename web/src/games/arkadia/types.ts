/** What the engine tells the table, as `types.test.ts` checks. Squares are names such as `c5`. */
import type { BaseView, GameContext, TableProps } from '$shell/game';

export type Colour = 'red' | 'olive' | 'black' | 'silver';
export type Colours = Record<Colour, number>;

export interface Card {
  building: string;
  colour: Colour;
}

export interface Layout {
  width: number;
  height: number;
  camps: string[];
  custom: boolean;
  buildings: Record<string, { shape: string[]; cards: Colours }>;
}

export interface Building extends Card {
  id: number;
  squares: string[];
  seal: boolean;
  /** The empty squares along its edges. */
  open: string[];
}

export interface CastleSquare {
  number: number;
  square: string;
  printed: Colour | null;
  pieces: Colour[];
  top: Colour | null;
}

/** `null` is behind a screen. */
export interface Holdings {
  banners: number;
  cards: number;
  hand: Card[] | null;
  workers: number | null;
  neutrals: number | null;
  seals: Colours | null;
  gold: number | null;
}

export type Step =
  'action' | 'build' | 'draw' | 'workers' | 'castle' | 'reserve' | 'banner' | 'sell';

export interface View extends BaseView {
  seat: number | null;
  players: number;
  step: Step | null;
  layout: Layout;
  lot: { corner: string; squares: string[]; open: string[] };
  buildings: Building[];
  workers: { square: string; seat: number | null }[];
  castle: {
    floor: number;
    squares: CastleSquare[];
    pools: Colours[];
    heap: Colours | null;
    source: 'pool' | 'heap';
  };
  prices: Colours;
  display: Card[];
  deck: number;
  laying: Card | null;
  placed: string[];
  /** The buildings that every worker placed this turn touches; the lot is 0. */
  around: number[];
  pieces_due: number;
  reserves_due: number;
  /** The colours sold with this turn's banner. */
  sold: Colour[];
  idle_turns: number;
  turns_left: number | null;
  ending: 'castle' | 'stalled' | null;
  seats: Holdings[];
}

/** What a move would bring about. A key is left out when it has nothing to say. */
export interface Preview {
  camps?: string[];
  completed?: number[];
  seals?: Partial<Colours>[];
  pieces?: number;
  prices?: Colours;
  /** For a card, every place where its building fits. */
  builds?: Record<string, Preview>;
  around?: number[];
  /** For a banner: the workers that it brings, and what the seals held would fetch. */
  workers?: number;
  worth?: Colours;
  gold?: number;
  ends_game?: boolean;
}

export type Previews = Record<string, Preview | undefined>;

export interface Catalogue {
  colours: Colour[];
  player_colours: string[];
  layout: Layout;
  layout_text: string;
  lots: string[];
  printed_seals: (Colour | null)[];
  start: { workers: number; banners: number; cards: number };
  banner_workers: number;
  display_size: number;
  /** The pools and the heap hold this many pieces of each colour. */
  castle: {
    floor_size: number;
    pools: number[];
    pools_with_heap: number[];
    heap: number;
    reserves: number;
  };
  limits: Record<'bytes' | 'columns' | 'rows' | 'cards' | 'shapes' | 'shape_squares', number>;
}

export type Event =
  | ({ type: 'card'; seat: number } & Card)
  | ({ type: 'drew'; seat: number; only: number } & Card)
  | ({ type: 'build'; seat: number; id: number; squares: string[]; camps: string[] } & Card)
  | { type: 'draw'; seat: number; source: 'deck' }
  | ({ type: 'draw'; seat: number; source: 'display'; slot: number } & Card)
  | ({ type: 'refill'; slot: number } & Card)
  | { type: 'worker'; seat: number; square: string; neutral: boolean }
  | ({
      type: 'payout';
      seat: number;
      id: number;
      squares: string[];
      seals: number[];
      workers: string[];
    } & Card)
  | {
      type: 'castle';
      seat: number;
      colour: Colour;
      number: number;
      square: string;
      floor: number;
      source: 'pool' | 'heap';
      covered: Colour | null;
      prices: Colours;
    }
  | { type: 'floor'; seat: number; floor: number; moved: Colours }
  | { type: 'reserve'; seat: number; colour: Colour }
  | { type: 'last-round'; seat: number; turns: number }
  | { type: 'banner'; seat: number; workers: number; left: number }
  | { type: 'sell'; seat: number; colour: Colour; count: number; price: number; gold: number }
  | { type: 'final-sale'; seat: number; seals: Colours; gold: number; total: number }
  | { type: 'game-over'; ending: 'castle' | 'stalled'; scores: number[]; winners: number[] }
  | { type: 'turn' | 'skip' | 'no-piece'; seat: number };

export type Table = TableProps<View, Catalogue, Previews>;
export type Context = GameContext<Catalogue>;
