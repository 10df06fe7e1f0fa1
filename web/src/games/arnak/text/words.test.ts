import { expect, test } from 'vitest';
import { garbled, inEachLanguage, sample, speak } from '../../../testing/engine';
import { referenceEntries } from '../help/entries';
import type { Catalogue } from '../types';
import { spoken } from './about';
import { assistantEffect, signs } from './signs';
import { sentence } from './words';

const box: Catalogue = (await sample('catalogue', 'arnak')).catalogue;
const card = (name: string) => box.cards[name].effect!;
const assistant = (name: string, side: 'silver' | 'gold') =>
  assistantEffect(box.assistants[name][side]);

test.each([
  [card('sundial'), 'Either gain 2 tablets, or pass and gain 1 jewel.'],
  [assistant('dealer', 'gold'), 'You may pay 1 coin to gain either 1 arrowhead or 1 jewel.'],
  [card('grappling-hook'), 'You may discard a card to draw a card and exile a card.'],
  [assistant('scout', 'silver'), 'You may draw a card; whether or not you do, discard a card.'],
  [assistant('driver', 'gold'), 'Either gain 1 coin and 1 compass, or travel with 2 cars.'],
  [card('whip'), 'Buy an artifact for 4 compasses less.'],
  [card('war-mask'), 'Gain 1 arrowhead; guardians bring you no Fear this round.'],
  [box.site_tiles['i-1'], 'Either gain 2 compasses, or take an item from the row for free.'],
])('a nested effect keeps its scope: %#', async (effect, words) => {
  await speak('en', 'arnak');
  expect(sentence(effect)).toBe(words);
});

test('the icons of a trade hold its options together', () => {
  expect(signs(assistant('dealer', 'gold')).join(' ')).toBe('coins → ( arrowheads / jewels )');
});

inEachLanguage('arnak', () => {
  test('every component is in words', () => {
    const entries = Object.values(referenceEntries(box)).flat();
    expect(entries.length).toBeGreaterThan(150);
    expect(garbled(entries.map(({ about }) => spoken(about)))).toEqual([]);
  });

  test('cards that do different things read differently', () => {
    const effects = Object.values(box.cards).flatMap(({ effect }) => effect ?? []);
    const different = new Set(effects.map((effect) => JSON.stringify(effect)));
    expect(new Set(effects.map(sentence)).size).toBe(different.size);
  });
});
