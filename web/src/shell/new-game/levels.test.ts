import { expect, test } from 'vitest';
import type { TableInfo } from '../api/types';
import { suggestedLevel } from './levels';

function finished(bots: (string | null)[], scores: number[], changes = {}): TableInfo {
  const seats = [null, ...bots].map((bot) => ({ kind: bot ? 'bot' : 'person', bot }));
  const result = { scores, winners: [scores.indexOf(Math.max(...scores))] };
  return { seats, result, origin: 'new', you: { seats: [0] }, ...changes } as unknown as TableInfo;
}

test.each([
  [['beginner'], [50, 40], { level: 'easy', step: 'up' }],
  [['random'], [50, 20], { level: 'beginner', step: 'up' }],
  [['easy', 'hard'], [90, 50, 80], { level: 'expert', step: 'up' }],
  [['normal'], [50, 75], { level: 'easy', step: 'down' }],
  [['normal'], [72, 75], null],
  [['normal', 'normal'], [60, 55, 80], null],
  [['expert'], [99, 90], null],
  [['beginner'], [20, 40], null],
  [[null, 'easy'], [70, 60, 50], null],
  [[], [70, 60], null],
])('against %j, the scores %j suggest %j', (bots, scores, suggestion) => {
  expect(suggestedLevel(finished(bots, scores))).toEqual(suggestion);
});

test.each([{ you: { seats: [] } }, { origin: 'play-on' }, { result: null }])(
  'nothing is suggested with %j',
  (changes) => {
    expect(suggestedLevel(finished(['easy'], [70, 50], changes))).toBeNull();
  },
);
