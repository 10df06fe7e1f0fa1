import { expect, test } from 'vitest';
import { testMerits } from '../../../testing/merits';
import { meritText } from './merits';

const CLIMBS = { kind: 'climbs', token: 'glass', row: 5, instead: 4, temple: false, share: 1 };
const TAKEN = { kind: 'taken', seat: 1, card: null, site: null, space: null };
const DEEDS = ['overcome', 'discover', 'dig', 'temple-tile', 'buy'];
const CATEGORIES = ['research', 'temple', 'idols', 'slots', 'guardians', 'cards', 'fear'];

const english = await testMerits('arnak', meritText, [
  CLIMBS,
  { ...CLIMBS, token: 'notebook', instead: 0 },
  { ...CLIMBS, temple: true },
  { kind: 'affords', card: 'ostrich' },
  ...DEEDS.map((deed, instead) => ({ kind: 'more', deed, count: instead + 1, instead })),
  { ...TAKEN, card: 'ostrich' },
  { ...TAKEN, site: 'camp-coins' },
  { ...TAKEN, space: '2a' },
  { kind: 'fear', count: 1 },
  { kind: 'unused', cards: ['ostrich', 'tent'], archaeologists: 1 },
  { kind: 'unused', cards: [], archaeologists: 2 },
  { kind: 'resources', more: { coins: 2 }, fewer: {} },
  { kind: 'resources', more: { coins: 2 }, fewer: { jewels: 1 } },
  ...CATEGORIES.map((name) => ({ kind: 'categories', gains: { [name]: 2 }, losses: {} })),
  { kind: 'categories', gains: { research: 2 }, losses: { fear: 1 } },
]);

test('a reason names the plan that it favours, and says how often it held', async () => {
  expect(await english(CLIMBS)).toBe('A gets the glass to row 5 this round, and B only to row 4.');
  expect(await english({ ...CLIMBS, favours: 'alternative', share: 0.75 })).toBe(
    'B gets the glass to row 5 this round, and A only to row 4 (in 75% of the lines searched).',
  );
});
