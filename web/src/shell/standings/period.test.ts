import { expect, test } from 'vitest';
import { instants, usualPeriods } from './period';

test('a period runs from the first local midnight to the one after its last day', () => {
  expect(instants({ from: '2027-03-01', to: '2027-03-31' })).toEqual({
    from: new Date(2027, 2, 1).toISOString(),
    to: new Date(2027, 3, 1).toISOString(),
  });
});

test.each(['', '0020-01-01', 'March'])('%j leaves an end open', (day) => {
  expect(instants({ from: day, to: day })).toEqual({});
});

test('the usual periods are whole months', () => {
  const { year, month } = usualPeriods(new Date(2028, 1, 10));
  expect([year, month]).toEqual([
    { from: '2028-01-01', to: '2028-12-31' },
    { from: '2028-02-01', to: '2028-02-29' },
  ]);
});
