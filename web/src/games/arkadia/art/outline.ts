/** The border of any set of squares, from which walls, roofs and highlights are drawn. */
import { UNIT, type Point } from '../geometry';

export type Side = 'north' | 'east' | 'south' | 'west';
export type Inset = Record<Side, number>;

/** A corner of a border walked clockwise, with the sides of the shape that meet in it. */
export interface Corner extends Point {
  before: Side;
  after: Side;
}

const SIDES: Side[] = ['north', 'east', 'south', 'west'];
const OUTWARD: Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const SIDE_END: Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: 0, y: 0 },
];

/** One loop of corners round each part of the shape, and one round each hole. */
export function borders(cells: Point[]): Corner[][] {
  const filled = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const has = (x: number, y: number) => filled.has(`${x},${y}`);
  const walked = new Set<string>();
  const loops: Corner[][] = [];
  for (const cell of cells) {
    for (let first = 0; first < 4; first++) {
      if (has(cell.x + OUTWARD[first].x, cell.y + OUTWARD[first].y)) continue;
      const loop: Corner[] = [];
      let { x, y } = cell;
      let side = first;
      while (!walked.has(`${x},${y},${side}`)) {
        walked.add(`${x},${y},${side}`);
        const [out, ahead] = [OUTWARD[side], OUTWARD[(side + 1) % 4]];
        const end = { x: x + SIDE_END[side].x, y: y + SIDE_END[side].y };
        const before = side;
        if (!has(x + ahead.x, y + ahead.y)) {
          side = (side + 1) % 4;
        } else if (has(x + ahead.x + out.x, y + ahead.y + out.y)) {
          [x, y, side] = [x + ahead.x + out.x, y + ahead.y + out.y, (side + 3) % 4];
        } else {
          [x, y] = [x + ahead.x, y + ahead.y];
        }
        if (side !== before) loop.push({ ...end, before: SIDES[before], after: SIDES[side] });
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** Where a corner lies, in drawing units, once each side has moved inwards. */
export function place(corner: Corner, inset: Inset): Point {
  const by = (side: Side) => (corner.before === side || corner.after === side ? inset[side] : 0);
  return {
    x: corner.x * UNIT + by('west') - by('east'),
    y: corner.y * UNIT + by('north') - by('south'),
  };
}

export const polygon = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;

export const trace = (loops: Corner[][], inset: Inset): string =>
  loops.map((loop) => polygon(loop.map((corner) => place(corner, inset)))).join('');

/** An SVG path round the cells, `by` units inside their border. */
export const outline = (cells: Point[], by = 0): string =>
  trace(borders(cells), { north: by, east: by, south: by, west: by });

export const circle = (x: number, y: number, r: number): string =>
  `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;
