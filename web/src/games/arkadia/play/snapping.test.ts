import { describe, expect, test } from 'vitest';
import { borders } from '../art/outline';
import { cellOf, flipped, shapeCells, shapeKey, squareName, turned } from '../geometry';
import { buildMove } from './moves';
import { carried, nearest, readPlaces, under } from './snapping';

const smithy = shapeCells(['###', '#..']);

describe('a building in hand', () => {
  test('turns clockwise, and back', () => {
    expect(shapeKey(turned(smithy))).toBe(shapeKey(shapeCells(['##', '.#', '.#'])));
    expect(shapeKey(turned(turned(smithy), false))).toBe(shapeKey(smithy));
  });

  test('flips left to right', () => {
    expect(shapeKey(flipped(smithy))).toBe(shapeKey(shapeCells(['###', '..#'])));
  });

  test('is named by column, then by row number', () => {
    expect(buildMove(['c10', 'b10', 'c9'].map(cellOf))).toBe('build b10 c9 c10');
  });

  test('stays on the board when carried into a corner', () => {
    const cells = carried(smithy, cellOf('p12'), { width: 16, height: 12 });
    expect(cells.map(squareName).sort()).toEqual(['n11', 'n12', 'o11', 'p11']);
  });

  test('snaps to the nearest offered place, but not from afar', () => {
    const places = readPlaces(['build a1 b1 c1', 'build d4 e4 f4']);
    expect(buildMove(nearest(places, cellOf('e5'), 1.3)!.cells)).toBe('build d4 e4 f4');
    expect(nearest(places, cellOf('e6'), 1.3)).toBeNull();
  });

  test('goes under a finger, though the handle of another place is nearer', () => {
    const places = readPlaces(['build a1 b1 c1', 'build b2 c2 d2']);
    const aim = { x: 2, y: 0.4 };
    expect(buildMove(nearest(places, aim)!.cells)).toBe('build b2 c2 d2');
    expect(buildMove(under(places, aim)!.cells)).toBe('build a1 b1 c1');
    expect(under(places, cellOf('d1'))).toBeNull();
  });
});

describe('the border of a custom shape', () => {
  const corners = (rows: string[]) => borders(shapeCells(rows)).map((loop) => loop.length);

  test('goes round a courtyard too', () => {
    expect(corners(['###', '#.#', '###'])).toEqual([4, 4]);
  });

  test('does not join squares that meet only at a corner', () => {
    expect(corners(['#.', '.#'])).toEqual([4, 4]);
    expect(corners(['##.', '#.#', '###'])).toEqual([10]);
  });
});
