/** Squares and shapes as the table draws them. Which placements are legal is the engine's business. */

/** The side of a square, in drawing units. */
export const UNIT = 60;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The step that each arrow key makes. */
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const LETTER_A = 'a'.charCodeAt(0);

export const columnName = (x: number): string => String.fromCharCode(LETTER_A + x);

export const squareName = ({ x, y }: Point): string => `${columnName(x)}${y + 1}`;

export const cellOf = (square: string): Point => ({
  x: square.charCodeAt(0) - LETTER_A,
  y: Number(square.slice(1)) - 1,
});

export const middleOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * UNIT, y: (y + 0.5) * UNIT });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** In the order of a move's name: by column, then by row. */
export const sorted = (cells: Point[]): Point[] =>
  [...cells].sort((a, b) => a.x - b.x || a.y - b.y);

export const shifted = (cells: Point[], by: Point): Point[] =>
  cells.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));

export function bounds(cells: Point[]): Box {
  const xs = cells.map((cell) => cell.x);
  const ys = cells.map((cell) => cell.y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export function centroid(cells: Point[]): Point {
  const mean = (axis: 'x' | 'y') => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return { x: mean('x'), y: mean('y') };
}

/** The cells from the most central outwards. */
export function fromCentre(cells: Point[]): Point[] {
  const centre = centroid(cells);
  return sorted(cells).sort((a, b) => distance(a, centre) - distance(b, centre));
}

export function normalised(cells: Point[]): Point[] {
  const { x, y } = bounds(cells);
  return sorted(shifted(cells, { x: -x, y: -y }));
}

/** Equal for two sets of cells that are the same shape, facing the same way. */
export const shapeKey = (cells: Point[]): string => normalised(cells).map(squareName).join(' ');

export const turned = (cells: Point[], clockwise = true): Point[] =>
  normalised(cells.map(({ x, y }) => (clockwise ? { x: -y, y: x } : { x: y, y: -x })));

export const flipped = (cells: Point[]): Point[] =>
  normalised(cells.map(({ x, y }) => ({ x: -x, y })));

/** A repeatable number in [0, 1), so that scenery stays where it was. */
export function scatter(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x + 101, 374761393) ^ Math.imul(y + 57, 668265263) ^ Math.imul(salt, 362437);
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** The cells of a shape written in rows, such as `['###', '#..']`. */
export const shapeCells = (rows: string[]): Point[] =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));

/** An SVG transform to the middle of a square. */
export function onSquare(square: string): string {
  const { x, y } = middleOf(cellOf(square));
  return `translate(${x} ${y})`;
}
