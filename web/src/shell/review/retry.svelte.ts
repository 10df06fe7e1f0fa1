import { SvelteMap } from 'svelte/reactivity';
import type { Verdict } from '../advice/plans';
import { api, reply } from '../api/client';
import { attempt } from '../api/problems';
import type { ScratchBoard } from '../scratch/board.svelte';
import { spotOf, type Numbered } from './review';

type Stage = 'trying' | 'judging' | 'unjudged' | 'refused' | 'accepted' | 'answered' | 'finished';

/** Playing a game's mistakes again, one after another, with the answer hidden. */
export class Retry {
  at = $state(0);
  stage = $state<Stage>('trying');
  verdict = $state.raw<Verdict | null>(null);
  /** By place in `mistakes`, whether it was solved before its answer was shown. */
  readonly solved = new SvelteMap<number, boolean>();
  /** Rises whenever the board is set back, so that a late verdict is dropped. */
  #attempt = 0;

  constructor(
    private readonly table: string,
    readonly mistakes: Numbered[],
    readonly board: ScratchBoard,
  ) {
    board.onplay = () => this.#planIsWhole && this.judge();
  }

  get mistake(): Numbered {
    return this.mistakes[this.at];
  }

  /** A plan goes as far as its first reveal, or to the end of the turn. */
  get #planIsWhole(): boolean {
    const { log, view, result } = this.board;
    return !!result || log.some(({ values }) => values.reveal || values.turn !== view.turn);
  }

  judge = async (): Promise<void> => {
    const asked = ++this.#attempt;
    const params = { path: { table_id: this.table, number: this.mistake.index } };
    const body = { moves: this.board.moves };
    this.stage = 'judging';
    const verdict = (await attempt(() =>
      reply(api.POST('/api/v1/tables/{table_id}/review/mistakes/{number}/retry', { params, body })),
    )) as Verdict | null;
    if (asked !== this.#attempt) return;
    this.verdict = verdict;
    this.stage = !verdict ? 'unjudged' : verdict.accepted ? 'accepted' : 'refused';
    if (verdict?.accepted) this.#note(true);
  };

  again = (): Promise<void> => this.#setBack('trying');

  answer = (): Promise<void> => {
    this.#note(false);
    return this.#setBack('answered');
  };

  next = async (): Promise<void> => {
    if (this.at < this.mistakes.length - 1) return this.open(this.at + 1);
    this.#attempt++;
    this.stage = 'finished';
  };

  async open(at: number): Promise<void> {
    await this.board.load(spotOf(this.table, this.mistakes[at]));
    this.#attempt++;
    [this.at, this.stage] = [at, 'trying'];
  }

  async #setBack(stage: Stage): Promise<void> {
    if (!(await this.board.goTo([]))) return;
    this.#attempt++;
    this.stage = stage;
  }

  #note(solved: boolean): void {
    if (!this.solved.has(this.at)) this.solved.set(this.at, solved);
  }
}
