import type { Plan } from '../advice/plans';
import { api, atTable, reply } from '../api/client';
import type { Account, Change, Cost, Review, SeatReview, TableInfo } from '../api/types';
import type { PlanStep } from '../game';
import { queryValue } from '../router.svelte';
import { openAt, type Spot } from '../scratch/spot';

type Points = Record<string, number>[];

export const SIZES = ['blunder', 'mistake', 'inaccuracy'] as const;

export const MEASURES = ['points', 'win_chance'] as const;

export type Measure = keyof Change;

/** From this chance of winning, a game counts as decided. */
const DECIDED = 0.98;

export interface ReviewedTurn {
  seat: number;
  round: number;
  expected: number[];
  win_chances?: number[] | null;
  /** For each seat, what took the chart from this turn to the next. */
  change?: Change[] | null;
  loss: number;
  better: Plan | null;
  /** It was played under a rule that has since been corrected. */
  skipped?: boolean;
}

export interface Mistake {
  turn: number;
  /** Other turns on which the same chance was missed. */
  also: number[];
  seat: number;
  round: number;
  kind: string;
  size: (typeof SIZES)[number];
  cost: Cost;
  /** What was played first in that turn, up to a reveal. */
  as_played: string[];
  before: PlanStep[];
  played: Plan;
  better: Plan;
}

/** Entry `i` of `turns` starts at step `i` of the replay. Release 1.0 kept only the first three. */
export interface GameReview {
  turns: ReviewedTurn[];
  costliest: number[][];
  rounds: { round: number; points: Points }[];
  final?: { expected: number[]; win_chances: number[] } | null;
  /** The largest first. */
  mistakes?: Mistake[] | null;
  seats?: SeatReview[] | null;
}

export interface Numbered extends Mistake {
  /** Its place among all the review's mistakes, by which the server knows it. */
  index: number;
  /** From 1, among its seat's. Every page calls it by this. */
  rank: number;
}

export const findingsOf = ({ review }: Review) => review as GameReview | null;

export function mistakesOf({ mistakes }: GameReview, seat: number): Numbered[] {
  return (mistakes ?? [])
    .map((mistake, index) => ({ ...mistake, index }))
    .filter((mistake) => mistake.seat === seat)
    .map((mistake, place) => ({ ...mistake, rank: place + 1 }));
}

export const inTurnOrder = (a: Mistake, b: Mistake): number =>
  a.turn - b.turn || a.as_played.length - b.as_played.length;

/** Chances lie flat in a game that was decided for most of its length, so there it is points. */
export function tellingMeasure(turns: Pick<ReviewedTurn, 'win_chances'>[]): Measure {
  const open = turns.filter(({ win_chances }) => Math.max(...win_chances!) < DECIDED);
  return open.length * 2 >= turns.length ? 'win_chance' : 'points';
}

/** An account in the units shown, rounded so that its parts still add up to its end. */
export function rounded(account: Account, measure: Measure): Account {
  const [scale, places] = measure === 'points' ? [1, 10] : [100, 1];
  const [start, mistakes, others, end] = (
    ['start', 'mistakes', 'other_choices', 'end'] as const
  ).map((part) => Math.round(account[part] * scale * places));
  return {
    start: start / places,
    mistakes: mistakes / places,
    other_choices: others / places,
    luck: (end - start - mistakes - others) / places,
    end: end / places,
  };
}

export const replayAddress = (table: string, step: number, seat: number): string =>
  `/table/${table}/replay?step=${step}&eyes=${seat}`;

export function fetchReview(table: string): Promise<Review> {
  return reply(api.GET('/api/v1/tables/{table_id}/review', { params: atTable(table) }));
}

/** `afresh` makes a review that was kept from release 1.0 again. */
export function startReview(table: string, afresh = false): Promise<Review> {
  const params = { ...atTable(table), query: { afresh } };
  return reply(api.POST('/api/v1/tables/{table_id}/review', { params }));
}

/** The position at which a mistake was made. */
export const spotOf = (table: string, { turn, as_played }: Mistake): Spot => ({
  source: { kind: 'replay', table, step: turn, played: as_played.length },
  moves: [],
});

/** Opens the analysis board at a mistake, with both of its plans as branches. */
export function analyseMistake(table: string, mistake: Mistake): Promise<void> {
  const branches = [mistake.played.moves, mistake.better.moves];
  return openAt('/analysis', { ...spotOf(table, mistake), branches });
}

/** The seat that the address names, or else the reader's. */
export function seatAsked({ seats, you }: TableInfo): number {
  return [...seats.keys()].find((seat) => String(seat) === queryValue('seat')) ?? you.seats[0] ?? 0;
}
