import type { TableInfo } from '../api/types';

/** Whether someone who is not at this screen plays. */
export function hasOthers({ seats, you }: TableInfo): boolean {
  return seats.some(
    ({ kind, bot }, index) => kind === 'person' && !bot && !you.seats.includes(index),
  );
}

/** The nearest deadline first, then games in which a person waits, then the longest wait. */
export function mostUrgentFirst(tables: TableInfo[]): TableInfo[] {
  const deadline = ({ clock }: TableInfo) => clock?.deadline ?? Number.MAX_SAFE_INTEGER;
  return tables.toSorted(
    (one, other) =>
      deadline(one) - deadline(other) ||
      Number(hasOthers(other)) - Number(hasOthers(one)) ||
      one.waiting_since - other.waiting_since,
  );
}
