import { plain } from '$shell/i18n';
import { planText } from '$shell/advice/plans';
import { expect, test } from 'vitest';
import { contextOf, speak } from '../../../testing/engine';
import { testPlans } from '../../../testing/plans';
import { planParts } from './plan';

const { catalogue, examples } = await testPlans('arkadia', planParts);

test('own and neutral workers are told apart, and a sale says what it brings', async () => {
  await speak('en', 'arkadia');
  expect(plain(planText({ planParts }, examples.sale, contextOf(catalogue)))).toBe(
    'place a worker on g4, place a neutral worker on h4, use a banner (gain 2 workers), sell 3 red seals (gain 6 gold), then end the turn',
  );
});
