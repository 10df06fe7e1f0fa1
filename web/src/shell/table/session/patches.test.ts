import { expect, test } from 'vitest';
import { patched } from './patches';

test('a patch adds, removes and replaces, and leaves the original as it was', () => {
  const before = { row: ['a', 'b'], seats: [{ 'a/b~': 1 }, { gold: 0 }], layout: {} };
  const copy = structuredClone(before);

  const after = patched(before, [
    { op: 'add', path: '/row/1', value: ['x'] },
    { op: 'remove', path: '/row/0' },
    { op: 'add', path: '/row/2', value: null },
    { op: 'add', path: '/row/0/0', value: 'w' },
    { op: 'replace', path: '/seats/0/a~1b~0', value: 2 },
    { op: 'replace', path: '/seats/1', value: null },
  ]);

  expect(after).toEqual({ row: [['w', 'x'], 'b', null], seats: [{ 'a/b~': 2 }, null], layout: {} });
  expect(before).toEqual(copy);
  expect(after.layout).toBe(before.layout);
});
