/** The parts of the table, which are a phone's tabs, and which to turn to by itself. */
import type { ArnakEvent, View } from '../types';
import { inTray } from './targets';

export type Area = 'island' | 'temple' | 'market' | 'players' | 'leader';

const AREAS: Record<string, Area | undefined> = {
  site: 'island',
  second: 'island',
  guardian: 'island',
  track: 'temple',
  stack: 'temple',
  supply: 'temple',
  market: 'market',
  specialist: 'leader',
  eagle: 'leader',
  archive: 'leader',
  snack: 'leader',
  ritual: 'leader',
};

const SCENES: Record<string, Area | undefined> = {
  dig: 'island',
  discover: 'island',
  overcome: 'island',
  round: 'island',
  research: 'temple',
  'temple-tile': 'temple',
  buy: 'market',
  card: 'market',
  notebook: 'temple',
  eruption: 'island',
};

/** The part of the board that holds a thing; the hand and your own board are in none. */
export function areaOf(target: string | null): Area | undefined {
  if (target === 'guardian:track') return 'temple';
  return AREAS[target?.split(':')[0] ?? ''];
}

/** Where the latest of these events happened. */
export function areaOfEvents(events: ArnakEvent[]): Area | undefined {
  return events
    .map(({ did, type, site, target }) =>
      (site ?? target) === 'track' ? 'temple' : SCENES[did ?? type],
    )
    .findLast(Boolean);
}

/** Where an effect in progress wants a click; a main action may be anywhere. */
export function areaOfDecision(view: View, targets: (string | null)[]): Area | undefined {
  if (view.pending?.do === 'main-action') return undefined;
  return (
    targets
      // The eagle is a free action, which no effect waits for.
      .filter((target) => !target?.startsWith('eagle:'))
      .filter((target) => !inTray(target, view))
      .map(areaOf)
      .find(Boolean)
  );
}
