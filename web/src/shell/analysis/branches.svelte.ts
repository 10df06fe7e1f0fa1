/** The lines that were tried from one source, and the tree of turns that they make. */
import type { LogEntry } from '../api/types';
import type { PlanStep } from '../game';
import { startsWith } from '../scratch/spot';
import { eventsOf } from '../table/session/beats';

export interface Step extends PlanStep {
  seat: number;
  turn: number;
}

export interface Turn {
  seat: number;
  steps: Step[];
  /** From the source to the end of this turn, or as far as it was played. */
  moves: string[];
  next: Turn[];
}

export const stepsOf = (log: LogEntry[]): Step[] =>
  log.map((entry) => ({ ...entry.values, seat: entry.seat, events: eventsOf(entry) }) as Step);

const movesOf = (line: Step[]) => line.map(({ move }) => move);

/** The lengths at which a line's turns end. */
function endsOf(line: Step[]): number[] {
  return line.flatMap(({ seat, turn }, index) =>
    line[index + 1]?.turn === turn && line[index + 1].seat === seat ? [] : [index + 1],
  );
}

export class Branches {
  /** None is the start of another. */
  #lines = $state.raw<Step[][]>([]);
  /** The line that stepping forward follows. */
  #current = $state.raw<Step[]>([]);

  readonly lines = $derived(this.#lines.map(movesOf));
  readonly current = $derived(movesOf(this.#current));

  readonly tree = $derived.by(() => {
    const first: Turn[] = [];
    for (const line of this.#lines) {
      let [turns, start] = [first, 0];
      for (const end of endsOf(line)) {
        const moves = movesOf(line.slice(0, end));
        const same = (turn: Turn) => turn.moves.length === end && startsWith(turn.moves, moves);
        if (!turns.some(same))
          turns.push({ seat: line[start].seat, steps: line.slice(start, end), moves, next: [] });
        [turns, start] = [turns.find(same)!.next, end];
      }
    }
    return first;
  });

  /** Keeps a line, and makes the one that it lies on the current one. */
  visit(line: Step[]): void {
    const moves = movesOf(line);
    const known = [this.#current, ...this.#lines].find((each) => startsWith(movesOf(each), moves));
    this.#current = known?.length ? known : moves.length ? line : (this.#lines[0] ?? []);
    if (known) return;
    const extended = this.lines.findIndex((each) => startsWith(moves, each));
    this.#lines = extended < 0 ? [...this.#lines, line] : this.#lines.with(extended, line);
  }

  /** Forgets every line that starts with `moves`, but for its first `kept` moves. */
  prune(moves: string[], kept: number): void {
    const [gone] = this.#lines.filter((line) => startsWith(movesOf(line), moves));
    if (!gone) return;
    this.#lines = this.#lines.filter((line) => !startsWith(movesOf(line), moves));
    this.#current = [];
    this.visit(gone.slice(0, kept));
  }

  /** Where a step from `made` moves along the current line leads. */
  along(made: number, way: 'start' | 'back' | 'forward' | 'end'): string[] {
    const ends = endsOf(this.#current);
    const lengths = {
      start: 0,
      back: ends.findLast((end) => end < made) ?? 0,
      forward: ends.find((end) => end > made) ?? made,
      end: this.current.length,
    };
    return this.current.slice(0, lengths[way]);
  }
}
