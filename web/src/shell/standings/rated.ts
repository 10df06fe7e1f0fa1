import type { TableInfo } from '../api/types';

/** Whether the game counts in the standings, or will if it is finished. */
export function isRated({ rated, unrated, status }: TableInfo): boolean {
  return rated && !unrated && status !== 'abandoned';
}
