import { expect, test, vi } from 'vitest';
import { Branches, type Step, type Turn } from './branches.svelte';

vi.mock('../router.svelte', () => ({}));

/** "a b|c" is a turn of two moves, and then the other seat's turn. */
const line = (text: string): Step[] =>
  text.split('|').flatMap((moves, turn) =>
    moves
      .split(' ')
      .filter(Boolean)
      .map((move) => ({ move, turn, seat: turn % 2, pending: null, events: [] })),
  );

const drawn = (turns: Turn[]): string =>
  turns
    .map(({ steps, next }) => {
      const moves = steps.map(({ move }) => move).join(' ');
      return next.length ? `${moves}(${drawn(next)})` : moves;
    })
    .join(', ');

function after(...visits: string[]): Branches {
  const branches = new Branches();
  for (const visit of visits) branches.visit(line(visit));
  return branches;
}

test('playing on extends a line, and another move makes a branch where it parts', () => {
  expect(drawn(after('a', 'a b', 'a b|c').tree)).toBe('a b(c)');
  expect(drawn(after('a b|c', 'a b', 'a b|d|e', 'a', 'a f').tree)).toBe('a b(c, d(e)), a f');
});

test('stepping goes by whole turns, along the line that was last on the board', () => {
  const branches = after('a b|c', 'a b|d e|f', '');
  expect(branches.along(0, 'forward')).toEqual(['a', 'b']);
  expect(branches.along(3, 'forward')).toEqual(['a', 'b', 'd', 'e']);
  expect(branches.along(3, 'back')).toEqual(['a', 'b']);
  expect(branches.along(2, 'back')).toEqual([]);
  branches.visit(line('a b|c'));
  expect(branches.along(0, 'end')).toEqual(['a', 'b', 'c']);
});

test('pruning a turn forgets all that follows it, and keeps what led to it', () => {
  const branches = after('a|b|c', 'a|b|d', 'a|e');
  branches.prune(['a', 'b'], 1);
  expect([drawn(branches.tree), branches.current]).toEqual(['a(e)', ['a', 'e']]);
  branches.prune(['a', 'e'], 1);
  expect(branches.lines).toEqual([['a']]);
  branches.prune(['a'], 0);
  expect([branches.lines, branches.current]).toEqual([[], []]);
});
