import { SvelteMap } from 'svelte/reactivity';
import type { Plan, Verdict } from '../advice/plans';
import { api, reply } from '../api/client';
import type { RankedAction } from '../api/types';
import type { ScratchBoard } from '../scratch/board.svelte';

/** Positions that are only stepped through are not searched. */
const PAUSE_MS = 120;
const KEPT_RANKINGS = 40;

export interface Ranking {
  seat: number;
  deep: boolean;
  plans: Plan[];
  actions: RankedAction[];
}

const keyOf = (moves: string[]) => moves.join('\n');

/** The search's ranking, which follows a board. Make it as a component starts. */
export class Evaluation {
  on = $state(true);
  #rankings = new SvelteMap<string, Ranking>();
  #chances = new SvelteMap<string, { seat: number; chance: number }>();
  #faults = new SvelteMap<string, unknown>();
  /** The position of the search that is under way at each depth. */
  #searching = $state<{ quick: string | null; deep: string | null }>({ quick: null, deep: null });
  #wantedDeep = $state<string | null>(null);

  constructor(private readonly board: ScratchBoard) {
    $effect(() => {
      const depth = this.ranking ? 'deep' : 'quick';
      if (!this.thinking || this.#searching[depth] !== null) return;
      const timer = setTimeout(() => this.#search(depth), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  get #key(): string {
    return keyOf(this.board.moves);
  }

  get ranking(): Ranking | undefined {
    return this.on ? this.#rankings.get(this.#key) : undefined;
  }

  get fault(): unknown {
    return this.on && this.#faults.get(this.#key);
  }

  get thinking(): boolean {
    if (!this.on || this.board.result || this.fault) return false;
    return !this.ranking || (this.#wantedDeep === this.#key && !this.ranking.deep);
  }

  deepen = (): void => {
    this.#wantedDeep = this.#key;
    this.retry();
  };

  retry = (): void => void this.#faults.delete(this.#key);

  /** A seat's chance of winning after these moves, where a search so far has shown it. */
  chanceAfter(moves: string[], seat: number): number | undefined {
    const known = this.on ? this.#chances.get(keyOf(moves)) : undefined;
    if (known?.seat === seat) return known.chance;
    return known && this.board.context.players.length === 2 ? 1 - known.chance : undefined;
  }

  /** Any plan from the present position, with its reasons against the best one. */
  async explain(plan: string[]): Promise<Plan> {
    const body = { ...this.board.spot, plan };
    const verdict = await reply(api.POST('/api/v1/analysis/verdict', { body }));
    return (verdict as unknown as Verdict).plan;
  }

  async #search(depth: 'quick' | 'deep'): Promise<void> {
    const key = this.#key;
    this.#searching[depth] = key;
    try {
      const body = { ...this.board.spot, deep: depth === 'deep' };
      const found = await reply(api.POST('/api/v1/analysis/ranking', { body }));
      const ranking = found as unknown as Ranking;
      this.#rankings.set(key, ranking);
      this.#chances.set(key, { seat: ranking.seat, chance: ranking.plans[0].win_chance! });
      if (this.#rankings.size > KEPT_RANKINGS)
        this.#rankings.delete(this.#rankings.keys().next().value!);
    } catch (error) {
      this.#faults.set(key, error);
    } finally {
      this.#searching[depth] = null;
    }
  }
}
