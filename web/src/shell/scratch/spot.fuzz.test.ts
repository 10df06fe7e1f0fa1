import { expect, test, vi } from 'vitest';
import { addressOf, spotInAddress, type Spot } from './spot';

vi.mock('../router.svelte', () => ({}));

const TRIES = Number(process.env.MEEPLEHALL_FUZZ ?? 200);
const SCRAPS = ['', '%', '%00', '%E0', '&', '=', '+', ',', '#', '-', '9999999', '林', '\ud800'];
const SETUP = { options: { side: 'snake' }, setup: { round: 3 } };
const SPOTS: Spot[] = [
  { source: { kind: 'setup', game: 'arnak', players: 2, seed: '7', ...SETUP }, moves: ['pass'] },
  { source: { kind: 'replay', table: 'abc', step: 4, played: 2, known_to: 0 }, moves: [] },
  { source: { kind: 'puzzle', game: 'arkadia', id: 'f00d' }, moves: [], branches: [['a', 'b c']] },
];

const hashOf = (spot: Spot) => addressOf('', spot);

test('a damaged link is refused, or is a spot that has a link', { timeout: 0 }, async () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % (2 ** 31 - 1)) % limit;
  const hashes = await Promise.all(SPOTS.map(hashOf));
  let refused = 0;
  for (let tried = 0; tried < TRIES; tried++) {
    const whole = hashes[below(hashes.length)];
    const at = 1 + below(whole.length);
    const hash = whole.slice(0, at) + SCRAPS[below(SCRAPS.length)] + whole.slice(at + below(4));
    const spot = await spotInAddress(hash).catch((error: unknown) => {
      expect(error, hash).toMatchObject({ code: 'bad-position-link' });
      refused++;
      return null;
    });
    if (spot) expect((await spotInAddress(await hashOf(spot)))?.source, hash).toEqual(spot.source);
  }
  expect(refused).toBeGreaterThan(TRIES / 10);
  expect(refused).toBeLessThan(TRIES);
});
