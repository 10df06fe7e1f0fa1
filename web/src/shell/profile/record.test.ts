import { expect, test } from 'vitest';
import type { RecordLine } from '../api/types';
import { sumRecord } from './record';

function won(options: RecordLine['options'], best: number | null, marks = {}): RecordLine {
  return {
    game: 'demo',
    options,
    chosen_seed: false,
    hinted: false,
    exposed: false,
    played: 1,
    wins: 1,
    ties: 0,
    losses: 0,
    best,
    best_table: `table-${best}`,
    ...marks,
  };
}

test('lines are summed over other options, and marked games are kept apart', () => {
  const lines = [
    won({ side: 'snake' }, 40),
    won({ side: 'bird', camp: 1 }, null),
    won({ side: 'bird', camp: 2 }, 70),
    won({ side: 'bird', camp: 3 }, 50),
    won({ side: 'bird' }, 99, { chosen_seed: true }),
    won({ side: 'bird' }, 98, { hinted: true }),
    won({ side: 'bird' }, 97, { exposed: true }),
  ];
  expect(
    sumRecord(lines, ['side']).map((sum) => [sum.options.side, sum.wins, sum.best_table]),
  ).toEqual([
    ['bird', 3, 'table-70'],
    ['bird', 1, 'table-97'],
    ['bird', 1, 'table-98'],
    ['bird', 1, 'table-99'],
    ['snake', 1, 'table-40'],
  ]);
});

test('a switch sets a game apart only when it is on', () => {
  const lines = [won({}, 40), won({ staff: false }, 50), won({ staff: true }, 60)];
  expect(sumRecord(lines, ['staff']).map(({ wins, best }) => [wins, best])).toEqual([
    [2, 50],
    [1, 60],
  ]);
});
