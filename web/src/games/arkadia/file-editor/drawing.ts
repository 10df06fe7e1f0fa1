/** A layout as it is drawn, and as the text of its file (docs/layout-file.md). */
import { range } from '$shell/editor/fields';
import { fetchCatalogue } from '$shell/games';
import { COLOURS } from '../art/palette';
import { bounds, cellOf, columnName, normalised, shapeCells, squareName } from '../geometry';
import type { Catalogue, Colours } from '../types';

export interface DrawnBuilding {
  name: string;
  squares: string[];
  cards: Colours;
}

export interface Drawing {
  columns: number;
  rows: number;
  /** Those beyond the edge are kept, for when the map grows again. */
  camps: string[];
  buildings: DrawnBuilding[];
}

const FEWEST_PLAYERS = 2;

/** What the engine makes of a file. */
export const catalogueOf = (layout: string | null) =>
  fetchCatalogue('arkadia', { players: FEWEST_PLAYERS, options: { layout } }) as Promise<Catalogue>;

export async function read(text: string | null): Promise<Drawing> {
  const { width, height, camps, buildings } = (await catalogueOf(text)).layout;
  return {
    columns: width,
    rows: height,
    camps,
    buildings: Object.entries(buildings).map(([name, { shape, cards }]) => ({
      name,
      squares: shapeCells(shape).map(squareName),
      cards,
    })),
  };
}

export function shapeRows(squares: string[]): string[] {
  if (!squares.length) return ['.'];
  const cells = normalised(squares.map(cellOf));
  const { width, height } = bounds(cells);
  const mark = (x: number, y: number) => (cells.some((at) => at.x === x && at.y === y) ? '#' : '.');
  return range(height).map((y) =>
    range(width)
      .map((x) => mark(x, y))
      .join(''),
  );
}

/** Without the characters that mean something in the file. */
export const tidyName = (typed: string) => typed.replace(/[^\p{L}\p{M}\p{N} -]/gu, '');

/** The file's lines, each with the part of the drawing that it stands for. */
export function linesOf({ columns, rows, camps, buildings }: Drawing) {
  const of = (part: 'map' | 'cards' | number) => (text: string) => ({ text, part });
  const mark = (x: number, y: number) => (camps.includes(squareName({ x, y })) ? 'T' : '.');
  const row = (y: number) =>
    [`${y + 1}`.padStart(2), ...range(columns).map((x) => mark(x, y))].join(' ');
  const counts = (cards: Colours) =>
    COLOURS.map((colour) => `${colour} ${cards[colour]}`).join(', ');
  return [
    ...[
      'format: 1',
      '',
      '[map]',
      `   ${range(columns).map(columnName).join(' ')}`,
      ...range(rows).map(row),
    ].map(of('map')),
    ...['', '[shapes]'].map(of('cards')),
    ...buildings.map(({ name, squares }, at) =>
      of(at)(`${tidyName(name)}: ${shapeRows(squares).join(' / ')}`),
    ),
    ...['', '[cards]'].map(of('cards')),
    ...buildings.map(({ name, cards }) => of('cards')(`${tidyName(name)}: ${counts(cards)}`)),
  ];
}

export const write = (drawing: Drawing) =>
  linesOf(drawing)
    .map(({ text }) => `${text}\n`)
    .join('');
