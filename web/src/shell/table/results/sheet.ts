import type { BaseView } from '../../game';

/** The points that the viewer can count, and whether more are hidden. */
export function knownTotal(entry: BaseView['sheet'][number]): { points: number; partial: boolean } {
  const values = entry ? Object.values(entry) : [null];
  return {
    points: values.reduce<number>((sum, value) => sum + (value ?? 0), 0),
    partial: values.includes(null),
  };
}

export function totalText(entry: BaseView['sheet'][number]): string {
  const { points, partial } = knownTotal(entry);
  if (!entry) return '?';
  return partial ? `${points}+?` : String(points);
}
