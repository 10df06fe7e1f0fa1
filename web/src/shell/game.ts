/**
 * What a folder under `games/` gives the shell, which finds it by these file names:
 *
 * - `box.ts`, whose default export is a `GameBox`; it is part of the first load, so keep it small
 * - `index.ts`, whose default export is a `GameModule`; it is loaded on demand
 * - `editor/index.ts`, whose default export is a `GameEditor` (`editor/contract.ts`), and for a game
 *   with a file among its options `file-editor/index.ts`, a `FileEditor`; both loaded on demand
 * - `messages/<topic>.<locale>.json`; keys get the prefix `<game>.`, and the topic `box` is part
 *   of the first load
 */
import type { Component } from 'svelte';
import type { RichText } from './i18n/rich';

export type OptionValue = string | number | boolean | (string | number | boolean)[] | null;
export type Options = Record<string, OptionValue>;

/** The keys that every game's view has. */
export interface BaseView {
  game: string;
  to_move: number | null;
  turn: number;
  options: Options;
  sheet: (Record<string, number | null> | null)[];
  winners: number[];
}

export interface GameEvent {
  type: string;
  seat?: number;
  [key: string]: unknown;
}

/** Whoever has a score: the seats in order, then a solo game's rival. */
export interface Player {
  index: number;
  name: string;
  kind: 'person' | 'program' | 'bot' | 'rival';
  /** A CSS colour, dark enough for white text. */
  colour: string;
  /** An SVG path in a 24 × 24 box that tells this player apart without colour. */
  symbol: string;
}

/** What text about a game may draw on. */
export interface GameContext<Catalogue> {
  catalogue: Catalogue;
  players: Player[];
  /** The seat whose view this is; `null` for a spectator, or while the screen is covered. */
  seat: number | null;
  options: Options;
}

/** How a move compares with the best one, on the analysis board. */
export interface Rating {
  /** 0 for all that are as good as the best. */
  behind: number;
  tone: 'best' | 'fair' | 'poor';
  /** "★" or "−2.4". */
  mark: string;
  words: string;
  /** The best plan that makes the move. */
  moves?: string[];
}

export interface TableProps<View, Catalogue, Previews = Record<string, unknown>> {
  view: View;
  catalogue: Catalogue;
  players: Player[];
  seat: number | null;
  /** The moves that this screen may make now: none when waiting, watching or replaying. */
  legal: ReadonlySet<string>;
  /** The engine's suggestion for the pending payment. */
  proposal: string[];
  previews: Previews;
  /** The events that led from the previous view to this one; none on opening or after an undo. */
  events: GameEvent[];
  /** The events up to this view, oldest first; in a long game, the recent ones. */
  history: GameEvent[];
  /** The moves that a hint, a review or the tutorial points at, in order; shown even if not legal. */
  highlighted: ReadonlySet<string>;
  /** The same moves, each as often as it is to be made. */
  plan?: readonly string[];
  /** By move, best first. The table marks each on the thing that makes it. */
  ratings?: ReadonlyMap<string, Rating>;
  /** Makes moves as one step of undo. Resolves to whether they were taken; a refusal is shown. */
  play: (moves: string[]) => Promise<boolean>;
  /** Asks the engine why a move is not open, and shows the answer. */
  explain: (move: string) => void;
  /** Fetches the preview of an open move that `previews` came without; nothing if that fails. */
  loadPreview?: (move: string) => Promise<unknown>;
  /**
   * Runs what a press means once the requests on their way have been answered, so that it is judged by
   * the position that they lead to. It is dropped if one is refused or the turn ends.
   */
  inTurn?: (action: () => unknown) => void;
}

/** One move of a plan, with the decision that it answers and what it is sure to do. */
export interface PlanStep {
  move: string;
  pending: unknown;
  events: GameEvent[];
}

export interface PlanPart {
  deed: RichText;
  paid: RichText[];
  gained: RichText[];
}

/** A reason why the search prefers one of two plans. Each kind has fields of its own. */
export interface Merit {
  kind: string;
  favours: 'plan' | 'alternative';
  /** In how many of the search's lines it held. */
  share?: number | null;
  [field: string]: unknown;
}

/** What the favoured plan and the other one are called. */
export interface MeritSides {
  it: string;
  other: string;
}

export interface TutorialStep<View> {
  /** The key of the step's text, without the game's prefix. */
  text: string;
  /** A CSS selector for the part of the table to point at. */
  spot?: string;
  /**
   * The moves to make, which are highlighted; the step ends with the last of them. Others are
   * held back. A step with no moves, or none that is open, ends with a "Next" button.
   */
  moves?: string[] | ((view: View, legal: string[]) => string[]);
  /** Other moves that the step lets through, such as payments. */
  also?: RegExp;
  /** Ends the step in place of its last move; `events` are those since it began. */
  until?: (view: View, events: GameEvent[]) => boolean;
}

/** The learner has seat 0 and moves first; `beginner` bots have the other seats. */
export interface Tutorial<View> {
  players: number;
  seed: string;
  options?: Options;
  setup?: Record<string, unknown>;
  steps: TutorialStep<View>[];
}

export interface GameModule<
  View extends BaseView = BaseView,
  Catalogue = unknown,
  Previews = Record<string, unknown>,
> {
  /** Fills its parent, which is the window below the top bar, and places one `PromptBar`. */
  Table: Component<TableProps<View, Catalogue, Previews>>;
  /** Whether the table draws on old events too, which are then fetched once it has opened. */
  wholeHistory?: boolean;
  /** Whether a table with these options has other components than the game out of the box. */
  hasOwnCatalogue?(options: Options): boolean;
  /** Games that between them have every other component, for the rules and the reference. */
  expansions?: { players: number; options: Options }[];
  /** The score sheet's rows in order, named by `<game>.score.<category>`. */
  scoreCategories: string[];
  /** A line for the log and screen readers; `null` leaves an event out. */
  logLine(event: GameEvent, context: GameContext<Catalogue>): RichText | null;
  /** Words for a refusal, where `<game>.reason.<code>` with the reason's values is not enough. */
  reasonText?(
    reason: { code: string; [value: string]: unknown },
    context: GameContext<Catalogue>,
  ): RichText | null;
  /** A hint's or a review's plan in words. It may start at any step, and have no events. */
  planParts(steps: PlanStep[], context: GameContext<Catalogue>): PlanPart[];
  /** A reason of one of the game's own kinds, as a sentence without its full stop. */
  meritText(merit: Merit, sides: MeritSides, context: GameContext<Catalogue>): RichText | null;
  /** The rules, as sections under `h2` headings. `expansions` is empty until they have loaded. */
  Rules: Component<{ catalogue: Catalogue; expansions: Catalogue[] }>;
  /** Every component that matches `query` (see `matches`), and the key to the icons; `view` at a table. */
  Reference: Component<{
    catalogue: Catalogue;
    expansions: Catalogue[];
    query: string;
    view?: View;
  }>;
  /** What `meeplehall.memory_aid` gives for the context's seat. */
  MemoryAid: Component<{ aid: never; context: GameContext<Catalogue> }>;
  tutorial: Tutorial<View>;
}

/** Draws the file that one of a game's options takes. A drawing is plain data. */
export interface FileEditor<Drawing = unknown> {
  /** Has the engine read a file; `null` is the game's own. */
  read(text: string | null): Promise<Drawing>;
  write(drawing: Drawing): string;
  /** It shows each fault in an element with `data-file-fault`, and says whether there is none. */
  Editor: Component<{ drawing: Drawing; oncheck: (sound: boolean) => void }, object, 'drawing'>;
}

/** A game as the home page and the new-game form show it. */
export interface GameBox {
  /** A picture that fills its parent, which is between 3:1 and 1:1. */
  Cover: Component;
  /** The seats' CSS colours, where the game has its own; each must carry a white mark. */
  seatColours?: string[];
  /** Sets of options that one click picks, named by `<game>.preset.<name>`. */
  presets?: Record<string, Options>;
  /** The events that sum a turn up, the most telling first, worded by `<game>.deed.<type>`. */
  deeds?: string[];
  /** What each level of bot scores against one `normal` bot, to the nearest 5: see docs/bots.md. */
  typicalScores?: Record<string, number>;
  /** The options by which the solo record is kept. */
  recordBy?: string[];
  /** A square picture of one value of a `per_seat` option, described by `….about.<value>`. */
  SeatValue?: Component<{ of: string }>;
  /** For each text option, an example file to download. */
  examples?: Record<string, () => Promise<string>>;
}
