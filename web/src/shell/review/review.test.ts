import { expect, test, vi } from 'vitest';
import { percentText } from '../advice/why';
import { rounded } from './review';
import { changeText, meritsOf } from './words';

vi.mock('../router.svelte', () => ({}));

test('an account still adds up once it is rounded', () => {
  const account = { start: 0.504, mistakes: -0.104, other_choices: 0.004, luck: 0.004, end: 0.408 };
  expect(rounded(account, 'win_chance')).toEqual({
    start: 50,
    mistakes: -10,
    other_choices: 0,
    luck: 1,
    end: 41,
  });
});

test('a change has its sign unless it rounds to nothing, and only the end is certain', () => {
  const changes = [2.04, -2.04, 0.04, -0.04].map((value) => changeText(value, 'points'));
  expect(changes).toEqual(['+2.0', '−2.0', '0.0', '0.0']);
  expect([-0.2, 3].map((value) => changeText(value, 'win_chance'))).toEqual(['0%', '+3%']);
  expect([0, 0.001, 0.5, 0.999, 1].map(percentText)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a mistake that mostly helps the opponent says so', () => {
  const fear = { kind: 'fear', favours: 'plan' as const, count: 1 };
  const better = { moves: [], expected_score: 0, reasons: [fear] };
  const costing = (points: number) =>
    meritsOf({ better, cost: { lead: 5, points, win_chance: 0 } });
  expect(costing(4)).toEqual([fear]);
  expect(costing(1)).toEqual([fear, { kind: 'outcome', favours: 'plan', points: 0, opponent: 4 }]);
});
