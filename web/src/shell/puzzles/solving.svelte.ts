import { api, Refusal, reply } from '../api/client';
import { attempt } from '../api/problems';
import type { PuzzleInfo } from '../api/types';
import type { PlanStep } from '../game';
import { ScratchBoard } from '../scratch/board.svelte';
import { startsWith } from '../scratch/spot';
import { settings } from '../settings.svelte';
import { fetchPuzzles, nextPuzzle, saveAttempt } from './puzzles';

interface Hint {
  /** The moves after which `steps` come. */
  after: string[];
  steps: PlanStep[];
  /** The line on which it was asked for, if that has to be taken back. */
  astray: string[] | null;
}

interface KeptLine {
  puzzle: string;
  moves: string[];
}

const same = (a: string[], b: string[]) => a.length === b.length && startsWith(a, b);

/** One puzzle on a scratch board: its hints, and the record of each line that ends the game. */
export class Solving {
  thinking = $state(false);
  unsaved = $state(false);
  #hint = $state.raw<Hint | null>(null);

  private constructor(
    readonly board: ScratchBoard,
    readonly puzzle: PuzzleInfo,
    readonly next: PuzzleInfo | undefined,
  ) {
    board.onplay = () => {
      if (board.result) void this.save();
      else if (settings.autoEndTurn && same(board.legal, ['end-turn']))
        void board.play(['end-turn']);
    };
  }

  /** `today` stands for the puzzle of the day. */
  static async open(game: string, wanted: string): Promise<Solving> {
    const { puzzles, of_the_day } = await fetchPuzzles(game);
    const puzzle = puzzles.find(({ id }) => id === (wanted === 'today' ? of_the_day : wanted));
    if (!puzzle) throw new Refusal('no-such-puzzle');
    const source = { kind: 'puzzle', game, id: puzzle.id } as const;
    const kept = history.state as KeptLine | null;
    const moves = kept?.puzzle === puzzle.id ? kept.moves : [];
    const board = await ScratchBoard.open({ source, moves }, { seat: puzzle.seat });
    return new Solving(board, puzzle, nextPuzzle(puzzles, puzzle));
  }

  /** The final score, once the game is over. */
  get score(): number | null {
    return this.board.result?.scores[this.puzzle.seat] ?? null;
  }

  get solved(): boolean {
    return this.score !== null && this.score >= this.puzzle.goal;
  }

  /** What is left of the hinted step, while the board is on its way. */
  get steps(): PlanStep[] {
    const { moves } = this.board;
    if (!this.#hint) return [];
    const { after, steps } = this.#hint;
    const line = [...after, ...steps.map(({ move }) => move)];
    const onTheWay = startsWith(moves, after) && startsWith(line, moves);
    return onTheWay ? steps.slice(moves.length - after.length) : [];
  }

  /** The moves that can stay, if the hint found that the rest cannot. */
  get sound(): string[] | null {
    const hint = this.#hint;
    return hint?.astray && startsWith(this.board.moves, hint.astray) ? hint.after : null;
  }

  /** For a reload or a way back. It stays out of the address, so that a link spoils nothing. */
  keepLine = (): void => {
    const kept: KeptLine = { puzzle: this.puzzle.id, moves: [...this.board.moves] };
    history.replaceState(kept, '');
  };

  askHint = async (): Promise<void> => {
    if (this.thinking) return;
    this.thinking = true;
    const { game, moves } = this.board;
    const params = { path: { game: game.name, puzzle_id: this.puzzle.id } };
    const found = await attempt(() =>
      reply(api.POST('/api/v1/puzzles/{game}/{puzzle_id}/hint', { params, body: { moves } })),
    );
    this.thinking = false;
    if (!found) return;
    const astray = found.keep < moves.length ? moves : null;
    // Where the mistake was is one hint, and what to do there is the next.
    const steps = astray ? [] : (found.steps as unknown as PlanStep[]);
    this.#hint = { after: moves.slice(0, found.keep), steps, astray };
  };

  retry = (): Promise<boolean> => {
    this.#hint = null;
    return this.board.goTo([]);
  };

  save = async (): Promise<void> => {
    const { game, moves } = this.board;
    this.unsaved = !(await attempt(() => saveAttempt(game.name, this.puzzle.id, moves)));
  };
}
