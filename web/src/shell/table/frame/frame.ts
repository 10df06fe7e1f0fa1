import { createContext } from 'svelte';
import type { RichText } from '../../i18n';
import type { CoachAction } from '../coach/coach';

/** What the page round a game's table adds to its prompt bar. */
export interface Frame {
  /** Said in place of the game's prompt while this screen cannot move. */
  readonly status: RichText | null;
  /** Whether Hint, Undo and End turn have a place, which they keep while they cannot be used. */
  readonly playing: boolean;
  readonly hints: boolean;
  readonly canEndTurn: boolean;
  readonly endTurnHighlighted: boolean;
  endTurn(): void;
  readonly undo: (() => void) | null;
  readonly skip: (() => void) | null;
  readonly hint: (() => void) | null;
  readonly showResult: (() => void) | null;
  /** The id of another table that waits for this player. */
  readonly nextGame: string | null;
  /** The coach's button, where its own card is out of reach. */
  readonly coach: CoachAction | null;
}

/** For a table that is only looked at. */
export const STILL_FRAME: Frame = {
  status: '',
  playing: false,
  hints: false,
  canEndTurn: false,
  endTurnHighlighted: false,
  endTurn() {},
  undo: null,
  skip: null,
  hint: null,
  showResult: null,
  nextGame: null,
  coach: null,
};

export const [getFrame, setFrame] = createContext<Frame>();
