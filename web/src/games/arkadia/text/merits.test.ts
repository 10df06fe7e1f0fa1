import { expect, test } from 'vitest';
import { testMerits } from '../../../testing/merits';
import { meritText } from './merits';

const building = { shape: 'farm', colour: 'red', squares: ['g4', 'g5'] };
const GIVEN = { kind: 'opponent-completes', seat: 1, building, seals: 2, when: 'next' };
const SALE = { colour: 'red', count: 3, price: 4, later: 2.5 };

const english = await testMerits('arkadia', meritText, [
  { kind: 'completes', building, seals: 3, when: 'now' },
  { kind: 'completes', building, seals: 3, when: 'next' },
  { kind: 'completes', building, seals: 3, when: 'later' },
  GIVEN,
  { ...GIVEN, when: 'later' },
  { kind: 'pays-opponent', seat: 1, seals: 2, instead: 0 },
  { kind: 'price', colour: 'red', price: 4, instead: 3, own: 5, theirs: 1 },
  { kind: 'later-price', colour: 'red', price: 2.1, instead: 4.8, own: 0, theirs: 12 },
  { kind: 'sell-now', ...SALE },
  { kind: 'wait', ...SALE },
  { kind: 'keeps-banner', gold: 6, left: 1 },
  { kind: 'workers', own: 1, neutral: 2 },
  { kind: 'earns', own: 1.5, opponent: 0, turns: 6 },
  { kind: 'earns', own: 0, opponent: 1, turns: 6 },
  { kind: 'earns', own: 1.5, opponent: 1, turns: 6 },
  { kind: 'categories', gains: { sales: 4 }, losses: { seals: 1 } },
]);

test('a reason names the opponent, the building and its place, and counts in gold', async () => {
  expect(await english(GIVEN)).toBe(
    'After B, Bo completes the red farm on g4, taking 2 red seals and the castle piece.',
  );
  expect(await english({ kind: 'earns', own: 1, opponent: 0, turns: 1 })).toBe(
    'On this turn, A collects about 1 seal more than B.',
  );
  expect(await english({ kind: 'outcome', points: 2.5, opponent: 0 })).toBe(
    'A ends with about 2.5 gold more than B.',
  );
});
