import { expect, test, vi } from 'vitest';
import { addressOf, spotInAddress, type Spot } from './spot';

vi.mock('../router.svelte', () => ({}));

const EDITED: Spot = {
  source: {
    kind: 'setup',
    game: 'arkadia',
    players: 3,
    seed: '-7',
    options: { layout: '城堡 a&b\n' },
    setup: { round: 3 },
  },
  moves: ['card 城+堡&# red', 'end-turn'],
  branches: [['skip'], ['worker a1', 'done']],
};
const REPLAYED: Spot = {
  source: { kind: 'replay', table: 'abc', step: 0, played: 2, known_to: 0 },
  moves: [],
  branches: [],
};
const hashOf = async (spot: Spot) => new URL(await addressOf('/analysis', spot), 'http://x').hash;

test.each([EDITED, REPLAYED])('a link gives back its spot: $source.kind', async (spot) => {
  expect(await spotInAddress(await hashOf(spot))).toEqual(spot);
});

test('a link that is cut short, garbled or too large is refused', async () => {
  const whole = await hashOf({ ...EDITED, moves: [], branches: [] });
  const huge = { ...EDITED.source, setup: { padding: ' '.repeat(600_000) } };
  const large = await hashOf({ source: huge, moves: [] });
  for (const hash of [whole.slice(0, -4), '#table=abc', '#table=abc&step=-1', '#x=1', large])
    await expect(spotInAddress(hash)).rejects.toMatchObject({ code: 'bad-position-link' });
  expect(await spotInAddress('')).toBeNull();
});
