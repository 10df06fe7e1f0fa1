import { expect, test, vi } from 'vitest';
import { chanceText, percentText } from '../advice/why';
import { rounded, tellingMeasure } from './review';
import { changeText } from './words';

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
  expect([0, 0.5, 1].map(chanceText)).toEqual(['<1%', '50%', '>99%']);
});

test('the chart opens on points where the game was soon decided', () => {
  const game = (...chances: number[]) => chances.map((each) => ({ win_chances: [each, 1 - each] }));
  expect(tellingMeasure(game(0.5, 0.2, 0.01))).toBe('win_chance');
  expect(tellingMeasure(game(0.5, 0.01, 0))).toBe('points');
});
