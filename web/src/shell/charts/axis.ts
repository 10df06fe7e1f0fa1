/** Round numbers that span `low` to `high` in about five steps. */
export function axisTicks(low: number, high: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => (high - low) / size <= 5) ?? 200;
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

export const ticksFor = (values: number[]): number[] =>
  axisTicks(Math.min(...values), Math.max(...values));

export const PERCENT_TICKS = [0, 25, 50, 75, 100];

/** Where a chart draws, in pixels. */
export interface Scales {
  x(index: number): number;
  y(value: number): number;
  /** From one index to the next. */
  pitch: number;
  /** The `points` of a line through one value for each index. */
  line(values: number[]): string;
}
