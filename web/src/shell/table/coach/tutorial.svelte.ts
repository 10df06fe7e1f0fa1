import type { BaseView, GameEvent, TutorialStep } from '../../game';
import { recall, remember } from '../../storage';

export interface Situation {
  view: BaseView;
  /** The learner's legal moves; none while someone else is to move. */
  legal: string[];
  history: GameEvent[];
}

interface Progress {
  step: number;
  /** How many events there had been when the step began. */
  since: number;
  played: string[];
}

/** Leads a learner through a game's steps, and remembers the place across a reload. */
export class TutorialRunner {
  #progress = $state.raw<Progress>()!;

  constructor(
    private readonly table: string,
    readonly steps: TutorialStep<BaseView>[],
    private readonly now: () => Situation,
  ) {
    // Opened elsewhere in mid-game, there is no telling which step applies.
    const step = now().history.length ? steps.length : 0;
    this.#progress = recall(`tutorial.${table}`, { step, since: 0, played: [] });
  }

  get index(): number {
    return this.#progress.step;
  }

  get step(): TutorialStep<BaseView> | undefined {
    return this.steps[this.index];
  }

  /** The step's moves that are still to be made. */
  get moves(): string[] {
    const { view, legal } = this.now();
    const moves = this.step?.moves ?? [];
    if (typeof moves === 'function') return legal.length ? moves(view, legal) : [];
    const left = [...moves];
    for (const move of this.#progress.played) {
      if (left.includes(move)) left.splice(left.indexOf(move), 1);
    }
    return left;
  }

  /** Whether the step is only to be read. */
  get reading(): boolean {
    return Boolean(this.step && !this.step.moves && !this.step.until);
  }

  /** Whether the game has gone a way that the step did not foresee; nothing is held back then. */
  get astray(): boolean {
    return (
      Boolean(this.step) && !this.reading && this.now().legal.length > 0 && !this.#asked().length
    );
  }

  get allowed(): string[] {
    if (!this.step || this.astray) return this.now().legal;
    return this.reading ? [] : this.#asked();
  }

  /** Whether any move of a request is off the script. */
  holdsBack(moves: string[]): boolean {
    return Boolean(this.step) && !this.astray && this.#fitting(moves).length < moves.length;
  }

  /** Called before moves are sent. The function returned notes that they were taken. */
  expect(moves: string[]): () => void {
    const { index, moves: asked } = this;
    return () => {
      // A step with its own condition may have ended meanwhile, and the moves were that step's.
      if (!this.step || this.index !== index) return;
      this.#save({ ...this.#progress, played: [...this.#progress.played, ...moves] });
      const last = asked.at(-1);
      const times = (names: string[]) => names.filter((name) => name === last).length;
      if (!this.step.until && last && times(moves) >= times(asked)) this.next();
    };
  }

  /** Ends the step if its own condition is met. */
  check(): void {
    const { view, history } = this.now();
    if (this.step?.until?.(view, history.slice(this.#progress.since))) this.next();
  }

  next = (): void => this.#goTo(this.index + 1);

  leave = (): void => this.#goTo(this.steps.length);

  #asked(): string[] {
    return this.#fitting(this.now().legal);
  }

  #fitting(candidates: string[]): string[] {
    const { moves: scripted, also } = this.step!;
    if (!scripted && !also) return candidates;
    const { moves } = this;
    return candidates.filter((move) => moves.includes(move) || also?.test(move));
  }

  #goTo(step: number): void {
    this.#save({ step, since: this.now().history.length, played: [] });
  }

  #save(progress: Progress): void {
    this.#progress = progress;
    remember(`tutorial.${this.table}`, progress);
  }
}
