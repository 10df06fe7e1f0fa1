import { expect, test } from 'vitest';
import { stairs } from './trackLayout';

const space = (row: number, ...leads_to: string[]) => ({
  row,
  cost: {},
  costs_idol: false,
  leads_to,
});

test('a stair is upright between spaces that overlap, and leans between those that do not', () => {
  const track = { '1a': space(1, '2a', '2b'), '1b': space(1), '2a': space(2), '2b': space(2) };
  const [upright, leaning] = stairs(track);
  expect(upright).toMatchObject({ to: '2a', row: 2, foot: 0.25, head: 0.25 });
  expect(leaning.foot).toBeLessThan(0.5);
  expect(leaning.head).toBeGreaterThan(0.5);
});
