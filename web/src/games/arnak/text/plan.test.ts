import { plain } from '$shell/i18n';
import { planText, restOf, type Plan } from '$shell/advice/plans';
import { expect, test } from 'vitest';
import { contextOf, speak } from '../../../testing/engine';
import { testPlans } from '../../../testing/plans';
import { planParts } from './plan';

const { catalogue, examples } = await testPlans('arnak', planParts);

async function english(plan: Plan): Promise<string> {
  await speak('en', 'arnak');
  return plain(planText({ planParts }, plan, contextOf(catalogue)));
}

test.each([
  [
    'discovery',
    'discover Summit A (pay 6 compasses, Funding [1 car], and 2 coins for a plane; gain 1 compass and 2 idols), then see what turns up and go on',
  ],
  ['dig', 'dig at Tablet camp (pay Fear; gain 2 tablets), then end the turn'],
  ['exile skipped', 'play Axe (gain 1 compass), exile nothing, then end the turn'],
  [
    'trade after a free action',
    'play Trowel, play Exploration [1 car] (gain 1 compass), take the trade (pay 1 compass; gain 1 jewel), then end the turn',
  ],
  ['three Fear', 'discard 3 Fear cards, then keep the cards in hand'],
])('%s', async (name, words) => {
  expect(await english(examples[name])).toBe(words);
});

test('steps already played are dropped', async () => {
  expect(await english(restOf(examples.dig, 1))).toBe(
    'travel (pay Fear; gain 2 tablets), then end the turn',
  );
  expect(await english(restOf(examples.dig, 2))).toBe('end the turn');
});

test('a review’s plan tells what was played apart from what was better', async () => {
  const instead_of = [{ move: 'exile play axe', pending: null, events: [] }];
  expect(await english({ ...examples['exile skipped'], as_played: 1, instead_of })).toBe(
    'play Axe, as played. From there: exile nothing (gain 1 compass), then end the turn. Rather than: exile Axe from the play area',
  );
});
