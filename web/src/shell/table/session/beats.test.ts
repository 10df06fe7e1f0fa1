import { expect, test } from 'vitest';
import type { LogEntry, Position } from '../../api/types';
import { beatsOf, withEntry } from './beats';

function entry(revision: number, traits: Partial<LogEntry> = {}): LogEntry {
  return {
    revision,
    kind: 'move',
    seat: 0,
    at: 0,
    events: [],
    back_to: null,
    values: {},
    ...traits,
  };
}

function position(view: Position['view']): Position {
  return { view, to_move: 0, legal: ['pass'], proposal: [], previews: {}, can_undo: false };
}

test('frames are shown in turn over the earlier view, with no move open until the last', () => {
  const events = [
    { type: 'pass', seat: 0 },
    { type: 'frame', view: { rival: 1 } },
    { type: 'rival' },
    { type: 'frame', view: { rival: 2 } },
    { type: 'drew', seat: 0 },
  ];
  const update = {
    revision: 2,
    seat: 0,
    entry: entry(2, { events }),
    position: position({ hand: 'new', rival: 2 }),
  };
  const beats = beatsOf(update, position({ hand: 'old', rival: 0 }));
  expect(
    beats.map((beat) => [
      beat.entry.events.map(({ type }) => type),
      beat.position!.view,
      beat.position!.legal,
    ]),
  ).toEqual([
    [['pass'], { hand: 'old', rival: 1 }, []],
    [['rival'], { hand: 'old', rival: 2 }, []],
    [['drew'], { hand: 'new', rival: 2 }, ['pass']],
  ]);
  expect(beats[1].weight).toBeGreaterThan(beats[0].weight);
});

test("another's move lingers, but a player's own does not", () => {
  const weightOf = (seat: number) =>
    beatsOf(
      {
        revision: 1,
        seat: 0,
        entry: entry(1, { seat, events: [{ type: 'dig' }] }),
        position: position({}),
      },
      null,
    )[0].weight;
  expect([weightOf(0), weightOf(1)]).toEqual([0, 1]);
});

test('an undo removes the later moves from the log, but not a note of a hint', () => {
  const log = [entry(1), entry(2), entry(3, { kind: 'hint' }), entry(4)];
  expect(
    withEntry(log, entry(5, { kind: 'undo', back_to: 1 })).map(({ revision }) => revision),
  ).toEqual([1, 3]);
});
