/** Raises walls and a hipped roof on any shape, so that a custom building needs no picture. */
import { UNIT, type Point } from '../geometry';
import { borders, place, polygon, rectangle, trace, type Inset, type Side } from './outline';

const WALL_HEIGHT = 19;
const FOOTING: Inset = { north: 22, east: 8, south: 6, west: 8 };
// The roof is seen from the south, so it sits above the footing and its ridge leans north.
const EAVES: Inset = { north: 3, east: 5, south: 23, west: 5 };
const RIDGE: Inset = { north: 16, east: 30, south: 44, west: 30 };
const COURSES = [0.25, 0.5, 0.75];

export interface Elevation {
  shadow: string;
  walls: string;
  shade: string;
  timbers: string;
  windows: string;
  door: string;
  scaffold: string;
  slopes: Record<Side, string>;
  eaves: string;
  courses: string;
  hips: string;
  ridge: string;
  /** The left end of the foot of each wall that faces the viewer, with its length; lowest first. */
  fronts: (Point & { length: number })[];
}

function between(share: number): Inset {
  const mix = (side: Side) => EAVES[side] + (RIDGE[side] - EAVES[side]) * share;
  return { north: mix('north'), east: mix('east'), south: mix('south'), west: mix('west') };
}

export function elevation(cells: Point[]): Elevation {
  const loops = borders(cells);
  const slopes = { north: '', east: '', south: '', west: '' };
  const fronts: Elevation['fronts'] = [];
  let hips = '';
  for (const loop of loops) {
    loop.forEach((from, index) => {
      const to = loop[(index + 1) % loop.length];
      const [low, high] = [place(from, EAVES), place(from, RIDGE)];
      slopes[from.after] += polygon([low, place(to, EAVES), place(to, RIDGE), high]);
      hips += `M${low.x} ${low.y}L${high.x} ${high.y}`;
      if (from.after !== 'south') return;
      const left = place(to, FOOTING);
      fronts.push({ ...left, length: place(from, FOOTING).x - left.x });
    });
  }
  fronts.sort((a, b) => b.y - a.y || b.length - a.length);
  return {
    ...facades(fronts),
    shadow: trace(loops, { north: 12, east: 2, south: 3, west: 12 }),
    slopes,
    eaves: trace(loops, EAVES),
    courses: COURSES.map((share) => trace(loops, between(share))).join(''),
    hips,
    ridge: trace(loops, RIDGE),
    fronts,
  };
}

function facades(fronts: Elevation['fronts']) {
  const parts = { walls: '', shade: '', timbers: '', windows: '', door: '', scaffold: '' };
  fronts.forEach(({ x, y, length }, index) => {
    const top = y - WALL_HEIGHT;
    const bays = Math.max(2, Math.round(length / (UNIT / 3)));
    const bay = length / bays;
    parts.walls += rectangle(x, top, length, WALL_HEIGHT);
    parts.shade += rectangle(x, top, length, 5.5);
    for (let step = 0; step < bays; step++) {
      const middle = x + bay * (step + 0.5);
      if (step) parts.timbers += `M${x + bay * step} ${top}V${y}`;
      if (index === 0 && step === Math.floor(bays / 2)) {
        parts.door = `M${middle - 4.5} ${y}v-8a4.5 4.5 0 0 1 9 0v8Z`;
      } else {
        parts.windows += rectangle(middle - 3.5, y - 12, 7, 7);
      }
    }
    parts.scaffold += `M${x - 2} ${y - 8}h24M${x + 1} ${y + 3}v-21M${x + 19} ${y + 3}v-21`;
    parts.scaffold += `M${x + 1} ${y + 1}l18 -9M${x + 1} ${y - 8}l18 -8`;
  });
  return parts;
}
