/** The engine's catalogue, view and events. `types.test.ts` holds them to what it sends. */
import type { BaseView, GameContext, GameEvent, TableProps } from '$shell/game';
import type { Amount, Deck, Effect, Pending, Resource, Travel } from './effects';

export type Token = 'glass' | 'notebook';
export type Arrow = 'left' | 'right';

export interface Card {
  kind: Deck | 'starting';
  cost: number;
  points: number;
  travel: Travel[];
  effect: Effect | null;
  free: boolean;
  once: boolean;
  /** Its effect when it is not played from the hand, where that is less. */
  effect_unheld?: Effect;
  on_exile?: Effect;
}

export interface Guardian {
  cost: Amount;
  travel_cost: Travel[];
  discard: boolean;
  boon: Effect | null;
  boon_travel: Travel[];
}

export interface AssistantSide {
  effect: Effect;
  travel: Travel[];
}

export interface TrackSpace {
  row: number;
  cost: Amount;
  costs_idol: boolean;
  leads_to: string[];
}

export type TrackRow = Record<`${Token}_reward`, Effect | null> & Record<`${Token}_points`, number>;

export interface Side {
  sites: Record<string, { row: number; level: number; compasses: number; travel: Travel[][] }>;
  track: Record<string, TrackSpace>;
  rows: TrackRow[];
  temple_stacks: Record<string, { points: number; cost: Amount }>;
}

export interface Bridge {
  cost: Amount;
  travel_cost: Travel[];
  costs_idol: boolean;
  discard: boolean;
  /** Where two bridges lead to one space: which this is, and the spaces that it starts from. */
  side: Arrow | null;
  from: string[];
}

export interface FullSpace extends TrackRow, Record<`${Token}_to`, string[]> {
  row: number;
  bridges: Bridge[];
  bonus_face_down: boolean;
}

/** What a `Side` has no place for. */
export interface FullTrack {
  spaces: Record<string, FullSpace>;
  /** The lowest row from which a glass can buy each temple tile. */
  temple_rows: Record<string, number>;
  rescue_row: number | null;
  guardian_row: number | null;
}

export interface Slot {
  points: number;
  blue: boolean;
  fear: boolean;
}

/** What is printed on a player's board. */
export interface BoardPrint {
  deck: string[];
  archaeologists: number;
  slots: Slot[];
  blue_effects: { name: string; effect: Effect; main_action: boolean }[];
  round_start: (Effect | null)[];
  printed: {
    specialist?: Effect;
    eagle?: { effect: Effect; main_action: boolean }[];
    archive_size?: number;
    snacks?: { cost: Amount; from_round: number }[];
    rituals?: { fear: number; effect: Effect }[];
  };
}

/** Each leader has some of these. */
export interface LeaderPieces {
  specialist?: boolean;
  eagle?: number;
  archive?: string[];
  restocked?: boolean;
  suitcase?: Amount;
  snacks?: { used: boolean; site: string | null }[];
  ritual_cards?: number;
  ritual_tiles?: number;
  /** Whether a card has changed this turn's next discovery, and what it then turned up. */
  foresight?: boolean;
  guardians?: string[];
  tiles?: string[];
}

export interface RivalTile {
  action: 'dig' | 'discover' | 'research' | 'overcome' | Deck;
  arrow: Arrow;
  red: boolean;
  purple?: boolean;
  idol_bonus?: number;
  discoveries: { level: number; guardian: boolean }[];
}

export interface Catalogue {
  rounds: number;
  plane_cost: Amount;
  /** For playing one from the hand. */
  artifact_cost: Amount;
  hand_size: number;
  archaeologists: number;
  idol_points: number;
  lesser_idol_points: number;
  guardian_points: number;
  fear_tile_points: number;
  rival_temple_points: number;
  cards: Record<string, Card>;
  /** By the house rule `arrowhead_camp`. */
  camps: Record<string, Record<string, Effect>>;
  site_tiles: Record<string, Effect>;
  guardians: Record<string, Guardian>;
  assistants: Record<string, { silver: AssistantSide; gold: AssistantSide; main_action: boolean }>;
  rewards: Record<string, Effect>;
  /** The rewards that are found on each. */
  idols: string[];
  bonus_tiles: string[];
  lasting: string[];
  idol_slots: Record<string, Effect>;
  idol_slot_points: number[];
  temple_place_points: number[];
  sides: Record<string, Side>;
  rival_tiles: Record<string, RivalTile>;
  // The rest come with any part of the expansion.
  boards?: Record<string, BoardPrint>;
  tracks?: Record<string, FullTrack>;
  /** How many cards on each side of the moon staff a round's end exiles. */
  staff_reach?: number;
  missing?: { items?: string[]; artifacts?: string[]; guardians?: number };
  /** By kind, the components that rest on one source. */
  unverified?: Record<string, string[] | undefined>;
}

export interface Market {
  /** From the moon staff outwards. */
  row: (string | null)[];
  deck_count: number;
  shown: string | null;
}

export interface Site {
  tile: string | null;
  guardian: string | null;
  idol: string | null;
  idol_count: number;
  spaces: (number | 'blocked' | null)[];
}

export interface AssistantStack {
  top: string | null;
  count: number;
  known_at_bottom?: string[];
}

export interface Board {
  resources: Record<Resource, number>;
  play_area: string[];
  fear_tiles: number;
  idols: number;
  filled_slots: number;
  glass: string;
  notebook: string;
  temple_tiles: number[];
  assistants: { name: string; gold: boolean; ready: boolean }[];
  guardians: { name: string; boon_used: boolean }[];
  lasting: string[];
  passed: boolean;
  at_home: number;
  hand_count: number;
  deck_count: number;
  owned: string[];
  board?: string;
  slots?: boolean[];
  pieces?: LeaderPieces | null;
}

export interface Act {
  did: string;
  target: string;
  arrow: Arrow;
  why: string[];
}

export interface Deed extends Act {
  tile: string;
  /** What a purple tile did next. */
  also?: Act;
}

export interface Rival {
  played: string[];
  to_come: string[];
  arrow: Arrow;
  last: Deed | null;
  glass: string;
  notebook?: string;
  cards: string[];
  temple_tiles: number[];
  guardians: string[];
  idols: string[];
  lesser_idols: number;
  at_home: number;
}

/** What everyone sees. A `frame` event carries it. */
interface PublicView extends Pick<BaseView, 'sheet'> {
  round: number;
  first_seat: number;
  artifacts: Market;
  items: Market;
  exiled: string[];
  fear_supply: number;
  sites: Record<string, Site>;
  site_stacks: { count: number; known_at_bottom: string[] }[];
  guardians_left: number;
  supply: AssistantStack[];
  rescue: AssistantStack;
  bonus_tiles: Record<string, string[] | undefined>;
  temple: { bonus_count: number; arrivals: number[]; stacks: Record<string, number> };
  players: Board[];
  rival: Rival | null;
  guardians_at_bottom?: string[];
  track?: {
    name: string;
    has_guardian: boolean;
    /** `null` while it is face down. */
    guardian: string | null;
    artifact: string | null;
    spare_idols: number;
    bonus_stacks: Record<string, number | undefined>;
  };
}

export interface View extends BaseView, PublicView {
  seat: number | null;
  pending: Pending | null;
  /** Whose effect or payment is pending. */
  source: { kind: string; name: string } | null;
  icons: Travel[];
  private: ({ hand: string[]; deck_layers: string[][]; looking_at: string[] } | null)[];
}

interface PassPreview {
  fear: number;
  archaeologists: number;
  cards: number;
  free_actions: boolean;
  /** The open main actions that are sure to score. */
  scoring: { move: string; points: number }[];
}

interface MovePreview {
  price?: Amount;
  /** Why the move would use something up for nothing. */
  futile?: { code: string; needs?: Amount; row?: number };
}

export type Previews = { pass?: PassPreview } & Record<
  `${string} ${string}`,
  MovePreview | undefined
>;

export interface ArnakEvent extends GameEvent, Partial<Deed> {
  card?: string;
  cards?: string[];
  site?: string;
  space?: number;
  assistant?: string;
  guardian?: string;
  amount?: Amount;
  icons?: Travel[];
  count?: number;
  what?: string;
  where?: string;
  /** The one seat that is told. */
  only?: number;
  view?: PublicView;
}

export type Context = GameContext<Catalogue>;
export type Props = TableProps<View, Catalogue, Previews>;
