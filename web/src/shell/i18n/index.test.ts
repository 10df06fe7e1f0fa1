import { expect, test } from 'vitest';
import { matches } from '.';

test.each([
  ["guardian's", 'Guardian’s Ocarina'],
  ['guardians ocarina', 'Guardian’s Ocarina'],
  ['GUARDIAN´S', 'Guardian’s Ocarina'],
  ['ｇｕａｒｄｉａｎ＇ｓ　ｃｒｏｗｎ', 'Guardian’s Crown'],
  ['traders’ scales', "Traders' Scales"],
  ['ara anu', 'Idol of Ara-Anu'],
  ['ara–anu', 'Idol of Ara-Anu'],
  ['“café”', 'Cafe'],
  ['chateau', 'Château'],
  ['陶笛，', '守护者的陶笛'],
])('a search for %s finds %s', (query, text) => {
  expect(matches(query, text)).toBe(true);
});

test.each(["guardian's whip", '皇冠'])('a search for %s needs every word', (query) => {
  expect(matches(query, 'Guardian’s Ocarina', '守护者的陶笛')).toBe(false);
});
