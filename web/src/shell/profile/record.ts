import type { RecordLine } from '../api/types';

/** What sets a game apart in the record, each with the message that says so. */
export const MARKS = [
  ['chosen_seed', 'deal.seed'],
  ['hinted', 'record.hinted'],
  ['exposed', 'deal.seen'],
] as const;

/** A switch that is off is the same as one that an older game did not have. */
export const isSet = (value: unknown) => value != null && value !== false;

/** Sums the lines that agree on the options in `by` and on their marks. */
export function sumRecord(lines: RecordLine[], by: string[]): RecordLine[] {
  const sums = new Map<string, RecordLine>();
  for (const line of lines) {
    const key = JSON.stringify([
      ...by.map((name) => (isSet(line.options[name]) ? line.options[name] : null)),
      ...MARKS.map(([mark]) => line[mark]),
    ]);
    const sum = sums.get(key);
    if (!sum) {
      sums.set(key, { ...line });
      continue;
    }
    for (const count of ['played', 'wins', 'ties', 'losses'] as const) sum[count] += line[count];
    if (line.best !== null && (sum.best === null || line.best > sum.best)) {
      sum.best = line.best;
      sum.best_table = line.best_table;
    }
  }
  return [...sums.keys()].sort().map((key) => sums.get(key)!);
}
