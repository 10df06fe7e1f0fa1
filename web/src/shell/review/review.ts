import { api, atTable, reply } from '../api/client';
import type { Review } from '../api/types';
import type { Plan } from '../table/coach/plans';

type Points = Record<string, number>[];

export interface ReviewedTurn {
  seat: number;
  round: number;
  expected: number[];
  loss: number;
  mistake: boolean;
  better: Plan | null;
  /** It was played under a rule that has since been corrected. */
  skipped?: boolean;
}

/** Entry `i` of `turns` starts at step `i` of the replay. */
export interface Analysis {
  turns: ReviewedTurn[];
  costliest: number[][];
  rounds: { round: number; points: Points }[];
}

export function analysisOf({ review }: Review): Analysis | null {
  return review as Analysis | null;
}

export function fetchReview(table: string): Promise<Review> {
  return reply(api.GET('/api/v1/tables/{table_id}/review', { params: atTable(table) }));
}

export function startReview(table: string): Promise<Review> {
  return reply(api.POST('/api/v1/tables/{table_id}/review', { params: atTable(table) }));
}

/** Round numbers that span `low` to `high` in about five steps. */
export function axisTicks(low: number, high: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => (high - low) / size <= 5) ?? 200;
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
