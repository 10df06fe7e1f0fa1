/** The reference's entries, made from the catalogue. */
import { t } from '$shell/i18n';
import { pieces, type Effect } from '../effects';
import * as words from '../text/about';
import { about, type About } from '../text/about';
import { tileName } from '../text/names';
import { signs, trackCost } from '../text/signs';
import { sentence } from '../text/words';
import type { Catalogue } from '../types';

export type Illustration =
  | { kind: 'site'; name: string; effect: Effect }
  | { kind: 'guardian' | 'assistant' | 'rival'; name: string }
  | { kind: 'signs'; signs: string[] };

export interface Entry {
  /** The engine's name, so that English finds things in any language. */
  id: string;
  about: About;
  picture?: Illustration;
}

function entries<Value>(
  things: Record<string, Value>,
  describe: (name: string, thing: Value) => [About, Illustration?] | false,
): Entry[] {
  return Object.entries(things).flatMap(([id, thing]) => {
    const found = describe(id, thing);
    return found ? [{ id, about: found[0], picture: found[1] }] : [];
  });
}

const drawn = (shown: string[]): Illustration => ({ kind: 'signs', signs: shown });

export function referenceEntries(catalogue: Catalogue): Record<string, Entry[]> {
  const cards = (kind: string) =>
    entries(catalogue.cards, (id, card) => card.kind === kind && [words.aboutCard(catalogue, id)]);
  const effects = (things: Record<string, Effect>, title: string) =>
    entries(things, (_, effect) => [about(title, sentence(effect)), drawn(signs(effect))]);
  const track = (name: string) => {
    const side = catalogue.sides[name];
    return [
      ...entries(
        side.track,
        (id, space) => space.row > 0 && [words.aboutTrackSpace(side, id), drawn(trackCost(space))],
      ),
      ...entries(side.temple_stacks, (_, { points, cost }) => [
        about(t('arnak.about.temple-tile', { points }), words.costLine(pieces(cost))),
        drawn(pieces(cost)),
      ]),
    ];
  };
  return {
    starting: cards('starting'),
    items: cards('item'),
    artifacts: cards('artifact'),
    sites: entries({ ...catalogue.camps[1], ...catalogue.site_tiles }, (name, effect) => [
      about(tileName(name), sentence(effect), t(`arnak.reference.level-${name.split('-')[0]}`)),
      { kind: 'site', name, effect },
    ]),
    guardians: entries(catalogue.guardians, (name) => [
      words.aboutGuardian(catalogue, name),
      { kind: 'guardian', name },
    ]),
    assistants: entries(catalogue.assistants, (name) => [
      words.aboutAssistant(catalogue, name, false),
      { kind: 'assistant', name },
    ]),
    rewards: effects(catalogue.rewards, t('arnak.reference.reward')),
    slots: effects(catalogue.idol_slots, t('arnak.reference.slot')),
    bird: track('bird'),
    snake: track('snake'),
    rival: entries(catalogue.rival_tiles, (name) => [
      words.aboutRivalTile(catalogue, name),
      { kind: 'rival', name },
    ]),
  };
}
