import { expect, test } from 'vitest';
import { latestSquares, priceHistory } from './history';
import type { Event } from './types';

const worker = (seat: number, square: string): Event => ({
  type: 'worker',
  seat,
  square,
  neutral: false,
});

test('the marks on the board are what the others did since your turn', () => {
  const history = [
    worker(2, 'a1'),
    worker(0, 'b1'),
    worker(1, 'c1'),
    worker(1, 'd1'),
    worker(2, 'e1'),
  ];
  expect(latestSquares(history, 0)).toEqual([
    { seat: 2, squares: ['e1'] },
    { seat: 1, squares: ['d1', 'c1'] },
  ]);
  expect(latestSquares(history, 2)).toEqual([]);
});

test('the chart of a game that was set up starts at its own prices', () => {
  const prices = { red: 5, olive: 1, black: 2, silver: 2 };
  const piece: Event = {
    type: 'castle',
    seat: 0,
    colour: 'red',
    number: 2,
    square: 'h5',
    floor: 1,
    source: 'pool',
    covered: 'olive',
    prices,
  };
  expect(priceHistory([piece], prices)).toEqual([
    { red: 4, olive: 2, black: 2, silver: 2 },
    prices,
  ]);
});
