import { IntlMessageFormat } from 'intl-messageformat';
import { language } from './language.svelte';
import { plain, type RichText } from './rich';

export { language } from './language.svelte';
export { inline, plain, type Inline, type Part, type RichText } from './rich';

export type Values = Record<string, RichText | number | boolean | null | undefined>;

const formats = new Map<string, IntlMessageFormat>();

export function hasMessage(key: string): boolean {
  return key in language.messages;
}

/** An ICU message whose values may be players, icons or other rich text. `<b>` emphasises. */
export function rich(key: string, values: Values = {}): RichText {
  const { locale, messages } = language;
  try {
    if (!hasMessage(key)) throw new Error('there is no such message');
    const id = `${locale} ${key}`;
    if (!formats.has(id)) formats.set(id, new IntlMessageFormat(messages[key], locale));
    const b = (strong: unknown[]) => ({ strong });
    return formats.get(id)!.format<unknown>({ b, ...values }) as RichText;
  } catch (error) {
    console.error(`Message ${key} (${locale}): ${error}`);
    return key;
  }
}

/** An ICU message as plain text. */
export function t(key: string, values: Values = {}): string {
  return plain(rich(key, values));
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c", as the language has it. */
export function list(items: RichText[], type: Intl.ListFormatType = 'conjunction'): RichText {
  return new Intl.ListFormat(language.locale, { type })
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }, index, all) => {
      if (type === 'element') return items[Number(value)];
      if (!/^\p{Script=Han}+$/u.test(value)) return value;
      // Chinese has no space round "and" or "or", but our messages put one beside a number.
      const gap = (at: number, digit: RegExp) =>
        digit.test(plain(items[Number(all[at].value)])) ? ' ' : '';
      return gap(index - 1, /\d$/) + value + gap(index + 1, /^\d/);
    });
}

/** Text without the differences that nobody means by a search. Any punctuation parts words. */
function fold(text: string): string {
  return text
    .replace(/['‘’ʼ`´＇]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[\p{P}−]/gu, ' ');
}

/** Whether every word of a search is in `texts`, whatever its case, width, accents or apostrophes. */
export function matches(query: string, ...texts: string[]): boolean {
  const all = fold(texts.join(' '));
  return fold(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
