/** What the words for any game's plans must keep to. */
import type { GameModule } from '$shell/game';
import { plain } from '$shell/i18n';
import { planText, restOf, type Plan } from '$shell/advice/plans';
import { expect, test } from 'vitest';
import { contextOf, garbled, inEachLanguage, sample } from './engine';

export async function testPlans(game: string, planParts: GameModule['planParts'], profile = game) {
  const { catalogue, decisions, positions, examples } = await sample('plans', profile);
  const wordsAt =
    ({ options, catalogue: own }: (typeof positions)[number]) =>
    (plan: Plan) =>
      plain(planText({ planParts }, plan, contextOf(own ?? catalogue, options)));

  test('plans are tried at every kind of decision', () => {
    expect([...new Set(positions.map(({ decision }) => decision))].sort()).toEqual(decisions);
  });

  inEachLanguage(game, () => {
    test('a plan, what is left of it, and one kept from release 1.0 are in words', () => {
      const texts = positions.flatMap((position) =>
        position.plans
          .flatMap((plan) => [
            ...plan.moves.map((_, made) => restOf(plan, made)),
            ...(position.decision.endsWith('action') ? [{ ...plan, steps: undefined }] : []),
          ])
          .map(wordsAt(position)),
      );
      expect(garbled(texts)).toEqual([]);
    });

    test('no two plans with different moves read alike', () => {
      const alike = positions.flatMap((position) => {
        const byMoves = new Map(
          position.plans.map((plan) => [String(plan.moves.toSorted()), plan]),
        );
        const texts = [...byMoves.values()].map(wordsAt(position));
        return texts.filter((text, index) => texts.indexOf(text) < index);
      });
      expect(alike).toEqual([]);
    });
  });
  return { catalogue, examples };
}
