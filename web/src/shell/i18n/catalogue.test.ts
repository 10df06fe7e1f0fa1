import {
  isPluralElement,
  isSelectElement,
  isTagElement,
  parse,
  TYPE,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { loadMessages, messageFiles } from './catalogue';
import { LOCALES, preferredLocale, type Locale } from './locales';

const games = [...new Set(messageFiles.flatMap(({ game }) => game ?? []))];
const english = await loadMessages('en', games);
const sources = import.meta.glob<string>(['../../**/*.{ts,svelte}', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (isTagElement(element))
      return [
        ...(element.value === 'b' ? [] : [`<${element.value}>`]),
        ...placeholders(element.children),
      ];
    const cases =
      isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element.value, ...cases.flatMap((each) => placeholders(each.value))];
  });
}

function shapes(messages: Record<string, string>): Record<string, string> {
  const shape = (text: string) => [...new Set(placeholders(parse(text)))].sort().join(' ');
  return Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, shape(text)]));
}

describe.each(Object.keys(LOCALES).filter((locale) => locale !== 'en'))('%s', async (locale) => {
  const messages = await loadMessages(locale as Locale, games);

  test('has the messages and placeholders that English has', () => {
    expect(shapes(messages)).toEqual(shapes(english));
  });

  test('leaves no sentence in English', () => {
    const untranslated = Object.keys(messages).filter(
      (key) => messages[key] === english[key] && /[a-z]{3} [a-z]{3}/.test(english[key]),
    );
    expect(untranslated).toEqual([]);
  });
});

test('every message that the source names exists', () => {
  const named = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\b(?:t|rich)\(\s*'([\w-]+\.[\w.-]+)'\s*[,)]/g)].map((found) => found[1]),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !(key in english))).toEqual([]);
});

test.each([
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['fr', 'zh'], 'zh-Hans'],
  [['en-US', 'zh-CN'], 'en'],
  [['de'], 'en'],
])('a browser that asks for %j gets %s', (languages, locale) => {
  expect(preferredLocale(languages)).toBe(locale);
});
