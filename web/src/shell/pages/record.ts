import type { RecordLine } from '../api/types';

/** Sums the lines that agree on the options in `by` and on whether the seed was chosen. */
export function sumRecord(lines: RecordLine[], by: string[]): RecordLine[] {
  const sums = new Map<string, RecordLine>();
  for (const line of lines) {
    const key = JSON.stringify([...by.map((name) => line.options[name]), line.chosen_seed]);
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
