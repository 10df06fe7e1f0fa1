/** What the words for any game's reasons must keep to. */
import { whyText } from '$shell/advice/why';
import type { GameModule, Merit } from '$shell/game';
import { plain } from '$shell/i18n';
import { expect, test } from 'vitest';
import { contextOf, garbled, inEachLanguage, sample, speak } from './engine';

type Sample = Omit<Merit, 'favours'>;

const SHARED: Sample[] = [
  { kind: 'close' },
  { kind: 'only' },
  { kind: 'outcome', points: 2.5, opponent: 0 },
  { kind: 'outcome', points: 0, opponent: 1.5 },
  { kind: 'outcome', points: 2.5, opponent: 1.5 },
];

/** Gives a function that words one reason in English. */
export async function testMerits(
  name: string,
  meritText: GameModule['meritText'],
  samples: Sample[],
) {
  const context = contextOf((await sample('catalogue', name)).catalogue);
  const game = { name, module: { meritText } as GameModule };
  const words = (merit: Sample) =>
    plain(
      whyText(
        game,
        [{ favours: 'plan', ...merit } as Merit],
        { plan: 'A', alternative: 'B' },
        context,
      ),
    );

  inEachLanguage(name, () => {
    test('each reason is a sentence of its own', () => {
      const texts = [...SHARED, ...samples].map(words);
      expect(garbled(texts)).toEqual([]);
      expect(new Set(texts).size).toBe(texts.length);
    });
  });
  return async (merit: Sample) => (await speak('en', name), words(merit));
}
