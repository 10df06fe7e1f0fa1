/** Finding, among the places that the engine offers, the one that the player means. */
import {
  bounds,
  cellOf,
  distance,
  fromCentre,
  shapeKey,
  shifted,
  squareName,
  type Point,
} from '../geometry';
import { cellsOfBuild } from './moves';

export interface Place {
  cells: Point[];
  /** Which way the shape faces. */
  facing: string;
  /** The cell by which the pointer carries it. */
  handle: Point;
}

export const handleOf = (cells: Point[]): Point => fromCentre(cells)[0];

export function readPlaces(builds: string[]): Place[] {
  return builds
    .map(cellsOfBuild)
    .map((cells) => ({ cells, facing: shapeKey(cells), handle: handleOf(cells) }));
}

export const coveredBy = (places: Place[]): Point[] =>
  [...new Set(places.flatMap((place) => place.cells.map(squareName)))].map(cellOf);

/** The place whose handle is nearest to `aim`, if any is within `reach` squares. */
export function nearest(places: Place[], aim: Point, reach = Infinity): Place | null {
  let best: Place | null = null;
  for (const place of places) {
    const away = distance(place.handle, aim);
    if (away <= reach && (!best || away < distance(best.handle, aim))) best = place;
  }
  return best;
}

/** The place that is nearest to `aim` among those that cover its square. */
export function under(places: Place[], aim: Point): Place | null {
  const covers = ({ x, y }: Point) => x === Math.round(aim.x) && y === Math.round(aim.y);
  return nearest(
    places.filter((place) => place.cells.some(covers)),
    aim,
  );
}

export const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** A shape carried by its handle to `aim`, and pushed back on to the board where it hangs over. */
export function carried(shape: Point[], aim: Point, board: { width: number; height: number }) {
  const handle = handleOf(shape);
  const { width, height } = bounds(shape);
  return shifted(shape, {
    x: clamp(Math.round(aim.x) - handle.x, board.width - width),
    y: clamp(Math.round(aim.y) - handle.y, board.height - height),
  });
}
