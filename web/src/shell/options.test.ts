import { expect, test } from 'vitest';
import type { GameInfo, OptionInfo } from './api/types';
import { changedOptions, cleanSeed, dealPath, readDeal } from './options';

function option(
  name: string,
  values: OptionInfo['values'],
  traits: Partial<OptionInfo> = {},
): OptionInfo {
  return {
    name,
    values,
    kind: 'one',
    default: values[0] ?? null,
    house_rule: false,
    solo_only: false,
    per_seat: false,
    ...traits,
  };
}

const game: GameInfo = {
  name: 'demo',
  min_players: 1,
  max_players: 4,
  options: [
    option('last_round', [true, false]),
    option('blocked', [0, 1], { default: null }),
    option('tiles', ['a', 'b', 'c'], { kind: 'several', default: null, solo_only: true }),
    option('layout', [], { kind: 'text' }),
  ],
};

test('a link to a deal reads back as that deal, false and zero included', () => {
  const deal = {
    players: 1,
    seed: '18446744073709551617',
    options: { last_round: false, blocked: 0, tiles: ['a', 'c'] },
  };
  const query = new URLSearchParams(dealPath(game, deal)!.split('?')[1]);
  expect(readDeal(game, query)).toEqual({ ...deal, ignored: [] });
});

test('what a link gets wrong is named, and what a chat app adds is not', () => {
  const query = new URLSearchParams('players=9&blocked=7&tiles=a,z&utm_source=chat');
  expect(readDeal(game, query)).toEqual({
    options: {},
    ignored: ['players=9', 'blocked=7', 'tiles=a,z'],
  });
});

test('a deal that needs a file has no link', () => {
  expect(dealPath(game, { players: 2, seed: '1', options: { layout: '[map]' } })).toBeNull();
});

test('defaults and the solo options of a larger game are not sent', () => {
  expect(changedOptions(game, { last_round: true, blocked: 0, tiles: ['a'] }, 2)).toEqual({
    blocked: 0,
  });
});

test.each([
  [' ４２ ', '42'],
  ['', ''],
  ['4.2', null],
  ['1e9', null],
])('the seed %j is read as %j', (typed, seed) => {
  expect(cleanSeed(typed)).toBe(seed);
});
