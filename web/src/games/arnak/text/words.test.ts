import { expect, test } from 'vitest';
import { garbled, inEachLanguage, sample, speak } from '../../../testing/engine';
import { referenceGroups } from '../help/entries';
import { CARD_PAINTINGS } from '../art/cardPaintings';
import { GLYPHS } from '../art/glyphs';
import { TILE_PAINTINGS } from '../art/tilePaintings';
import type { Catalogue } from '../types';
import { spoken } from './about';
import { cardFace } from './names';
import { assistantEffect, signLines, signs } from './signs';
import { sentence } from './words';

const box: Catalogue = (await sample('catalogue', 'arnak')).catalogue;
const expansions: Catalogue[] = (await sample('catalogue', 'arnak-leaders')).catalogues;
const [whole] = expansions;
const card = (name: string) => whole.cards[name].effect!;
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
  [card('hike'), 'Gain 1 compass; or as your main action, use a snack to activate a camp.'],
  [
    card('animal-bond'),
    'Gain 1 coin; or with a guardian overcome, exile a card; or with 3 guardians overcome, fly the eagle one space and gain 1 coin.',
  ],
])('a nested effect keeps its scope: %#', async (effect, words) => {
  await speak('en', 'arnak');
  expect(sentence(effect)).toBe(words);
});

test('two Fear in a row are counted', async () => {
  await speak('en', 'arnak');
  expect(sentence({ do: 'seq', steps: [{ do: 'fear' }, { do: 'fear' }] })).toBe(
    'Take 2 Fear cards.',
  );
});

test('only a branch with no threshold starts its line with a slash', () => {
  const starts = (name: string) => signLines(card(name)).map(([first]) => first);
  expect(starts('transmission')).toEqual(['1', '2', '3']);
  expect(starts('meditation')).toEqual(['coins', '/', '/']);
});

test('the icons of a trade hold its options together', () => {
  expect(signs(assistant('dealer', 'gold')).join(' ')).toBe('coins → ( arrowheads / jewels )');
});

test('every card and site has a picture, and every sign of theirs is an icon or a mark', () => {
  const paintings = { ...CARD_PAINTINGS, ...TILE_PAINTINGS };
  const names = [...Object.keys(whole.cards).map(cardFace), ...Object.keys(whole.site_tiles)];
  expect(names.filter((name) => !(name in paintings))).toEqual([]);
  const effects = [
    ...Object.values(whole.cards).flatMap(({ effect }) => effect ?? []),
    ...Object.values(whole.site_tiles),
  ];
  const shown = effects.flatMap((effect) => signLines(effect).flat());
  expect(shown.filter((sign) => !(sign in GLYPHS) && /[a-z]/.test(sign))).toEqual([]);
});

test('the reference adds what the expansion changes, and marks only that as unverified', async () => {
  await speak('en', 'arnak');
  const groups = Object.fromEntries(referenceGroups([box, ...expansions]));
  const doubts = (id: string) =>
    groups.artifacts.filter((each) => each.id === id).map(({ doubt }) => doubt);
  expect(doubts('stone-key')).toEqual([undefined, 'Unverified']);
  expect(doubts('pathfinders-hat')).toEqual([undefined]);
  expect(doubts('sundial')).toEqual([undefined]);
});

inEachLanguage('arnak', () => {
  test('every component is in words', () => {
    const entries = referenceGroups([box, ...expansions]).flatMap(([, listed]) => listed);
    expect(entries.length).toBeGreaterThan(280);
    expect(garbled(entries.map(({ about }) => spoken(about)))).toEqual([]);
  });

  test('cards that do different things read differently', () => {
    const effects = Object.values(whole.cards).flatMap(({ effect }) => effect ?? []);
    const different = new Set(effects.map((effect) => JSON.stringify(effect)));
    expect(new Set(effects.map(sentence)).size).toBe(different.size);
  });
});
