/** Which part of the table a phone should turn to by itself. */
import type { ArnakEvent, View } from '../types';
import { areaOf, inTray, type Area } from './targets';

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
