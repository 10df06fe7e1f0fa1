import { expect, test } from 'vitest';
import { language, list, matches, plain } from '.';

test.each([
  ['zh-Hant', ['1 枚硬幣', '2 個羅盤', '3 塊石板'], '1 枚硬幣、2 個羅盤和 3 塊石板'],
  ['zh-Hant', ['1 枚硬幣', '懷錶'], '1 枚硬幣和懷錶'],
  ['zh-Hans', ['红色变为 3', '黑色变为 2'], '红色变为 3 和黑色变为 2'],
  ['en', ['1 coin', '2 compasses'], '1 coin and 2 compasses'],
] as const)('a list in %s is spaced as a message is', async (locale, items, text) => {
  await language.use(locale);
  expect(plain(list([...items]))).toBe(text);
});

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
