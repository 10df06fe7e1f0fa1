/** Where the research track's spaces and stairs lie, as fractions of its width. */
import type { Side } from '../types';

export interface Stair {
  from: string;
  to: string;
  /** The row that the stair climbs to. */
  row: number;
  foot: number;
  head: number;
}

/** How far a stair keeps from the ends of a space. */
const MARGIN = 0.04;

export function spacesIn(track: Side['track'], row: number): string[] {
  return Object.keys(track).filter((name) => track[name].row === row);
}

function extent(track: Side['track'], name: string): { left: number; right: number } {
  const row = spacesIn(track, track[name].row);
  const index = row.indexOf(name);
  return { left: index / row.length, right: (index + 1) / row.length };
}

/** Each stair stands where its two spaces overlap, or leans across to the nearest corner. */
export function stairs(track: Side['track']): Stair[] {
  return Object.entries(track).flatMap(([from, space]) =>
    space.leads_to
      .filter((to) => track[to].row > space.row)
      .map((to) => {
        const [lower, upper] = [extent(track, from), extent(track, to)];
        const middle = (Math.max(lower.left, upper.left) + Math.min(lower.right, upper.right)) / 2;
        const [foot, head] = [lower, upper].map(({ left, right }) =>
          Math.min(Math.max(middle, left + MARGIN), right - MARGIN),
        );
        return { from, to, row: track[to].row, foot, head };
      }),
  );
}
