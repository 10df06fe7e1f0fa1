import { expect, test } from 'vitest';
import { flightsOf } from './flights';

test('each resource flies between its player and the place where it was paid or found', () => {
  const flights = flightsOf(
    [
      { type: 'discover', seat: 1, site: 'lower-a' },
      { type: 'pay', seat: 1, amount: { compasses: 1 } },
      { type: 'activate', seat: 1, site: 'camp-coins' },
      { type: 'gain', seat: 1, amount: { coins: 2 } },
    ],
    2,
  );
  const coin = {
    what: 'coins',
    from: '[data-place="camp-coins"]',
    to: '[data-owner="1"] [data-held="coins"]',
  };
  expect(flights).toEqual([
    {
      what: 'compasses',
      from: '[data-owner="1"] [data-held="compasses"]',
      to: '[data-place="lower-a"]',
    },
    coin,
    coin,
  ]);
});

test('what a site gives once the travel is paid comes from that site', () => {
  const gain = { type: 'gain', seat: 0, amount: { jewels: 1 } };
  const [flight] = flightsOf([gain], 2, { kind: 'site', name: 'lower-a' });
  expect(flight.from).toBe('[data-place="lower-a"]');
});
