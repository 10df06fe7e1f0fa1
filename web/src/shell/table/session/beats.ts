/** An update is shown as one or more beats, each of which stays on the table for a moment. */
import type { LogEntry, Position, Update } from '../../api/types';
import type { GameEvent } from '../../game';

/** A whole turn of a solo rival takes longer to read than one decision of a bot. */
const FRAME_WEIGHT = 2.5;
const OWN_WEIGHT = 0.6;

export interface Beat {
  entry: LogEntry;
  position: Position | null;
  /** How long it stays, in steps of the chosen pace. */
  weight: number;
}

export function eventsOf(entry: LogEntry): GameEvent[] {
  return entry.events as GameEvent[];
}

/** Cuts an update at its `frame` events. `before` is the position that it follows. */
export function beatsOf({ entry, position, seat }: Update, before: Position | null): Beat[] {
  const beats: Beat[] = [];
  let events: GameEvent[] = [];
  let view = before?.view;
  for (const event of eventsOf(entry)) {
    if (event.type !== 'frame') events.push(event);
    else if (view) {
      view = { ...view, ...(event.view as object) };
      const still = { view, to_move: null, legal: [], proposal: [], previews: {}, can_undo: false };
      const others = events.some((each) => each.type !== 'turn' && each.seat !== entry.seat);
      beats.push({
        entry: { ...entry, events },
        position: still,
        weight: others ? FRAME_WEIGHT : OWN_WEIGHT,
      });
      events = [];
    }
  }
  const eventful = events.some((event) => event.type !== 'turn');
  const own = entry.seat === seat;
  const weight = !eventful || (own && position?.to_move === seat) ? 0 : own ? OWN_WEIGHT : 1;
  return [...beats, { entry: { ...entry, events }, position, weight }];
}

/** The log after one more entry: an undo takes moves out and leaves no trace. */
export function withEntry(log: LogEntry[], entry: LogEntry): LogEntry[] {
  if (entry.kind !== 'undo') return [...log, entry];
  return log.filter((each) => each.kind !== 'move' || each.revision <= entry.back_to!);
}
