/** The reference's entries, made from the catalogue. */
import { t } from '$shell/i18n';
import { pieces, type Effect } from '../effects';
import { leadersIn } from '../leaders/boards';
import * as words from '../text/about';
import { about, type About } from '../text/about';
import * as leaders from '../text/leaders';
import { leaderName, tileName } from '../text/names';
import { numbered } from '../text/numbered';
import { bridgeSigns, signs } from '../text/signs';
import { sentence } from '../text/words';
import { trackOf } from '../track';
import type { Catalogue } from '../types';

export type Illustration =
  | { kind: 'site'; name: string; effect: Effect }
  | { kind: 'guardian' | 'assistant' | 'rival' | 'leader'; name: string }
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

function referenceEntries(catalogue: Catalogue): Record<string, Entry[]> {
  const cards = (kind: string) =>
    entries(catalogue.cards, (id, card) => card.kind === kind && [words.aboutCard(catalogue, id)]);
  const effects = (things: Record<string, Effect>, title: string) =>
    entries(things, (_, effect) => [about(title, sentence(effect)), drawn(signs(effect))]);
  const track = (name: string) => {
    const track = trackOf(catalogue, name);
    return [
      ...entries(
        track.spaces,
        (id, { row, bridges }) =>
          row > 0 && [words.aboutTrackSpace(track, id), drawn(bridgeSigns(bridges))],
      ),
      ...entries(track.stacks, (id, { cost }) => [
        words.aboutTempleTile(track, id),
        drawn(pieces(cost)),
      ]),
    ];
  };
  const tracks = Object.keys(catalogue.tracks ?? catalogue.sides);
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
    leaders: leaderEntries(catalogue),
    ...Object.fromEntries(tracks.map((name) => [name, track(name)])),
    rival: entries(catalogue.rival_tiles, (name) => [
      words.aboutRivalTile(catalogue, name),
      { kind: 'rival', name },
    ]),
  };
}

function leaderEntries(catalogue: Catalogue): Entry[] {
  return leadersIn(catalogue).flatMap((name): Entry[] => {
    const { eagle = [], snacks = [], rituals = [] } = catalogue.boards![name].printed;
    const rules = numbered(`arnak.leader.${name}.rule`).map((key) => t(key));
    const lines = [
      ...rules,
      ...leaders.incomeLines(catalogue, name),
      ...leaders.blueLines(catalogue, name),
    ];
    return [
      { id: name, about: about(leaderName(name), ...lines), picture: { kind: 'leader', name } },
      ...eagle.map(({ effect }, at) => ({
        id: `eagle-${at + 1}`,
        about: leaders.aboutEagleSpace(catalogue, at + 1),
        picture: drawn(signs(effect)),
      })),
      ...snacks.map((_, at) => ({
        id: `snack-${at + 1}`,
        about: leaders.aboutSnack(catalogue, at + 1),
        picture: drawn(['snack']),
      })),
      ...rituals.map(({ fear, effect }) => ({
        id: `ritual-${fear}`,
        about: leaders.aboutRitual(catalogue, fear),
        picture: drawn(signs(effect)),
      })),
    ];
  });
}

/** The catalogue's kind of component for each group, where it may list some as unverified. */
const KINDS: Record<string, string | undefined> = {
  starting: 'cards',
  items: 'cards',
  artifacts: 'cards',
  sites: 'site_tiles',
  assistants: 'assistants',
  rewards: 'idols',
  rival: 'rival_tiles',
};

function doubtAbout(
  { unverified = {}, boards }: Catalogue,
  group: string,
  id: string,
): string | undefined {
  const lists = (kind = '', name = id) => unverified[kind]?.includes(name);
  if (
    group === 'leaders' &&
    boards![id]?.blue_effects.some(({ name }) => lists('blue_effects', name))
  )
    return t('arnak.caveats.blue');
  const isEagle = id.startsWith('eagle-') && lists('eagle', id.slice('eagle-'.length));
  return lists(KINDS[group]) || lists('tracks', group) || isEagle
    ? t('arnak.caveats.entry')
    : undefined;
}

export interface Listed extends Entry {
  catalogue: Catalogue;
  doubt?: string;
}

/** By group, what the first catalogue has and then whatever each of the others adds or changes. */
export function referenceGroups(catalogues: Catalogue[]): [string, Listed[]][] {
  const groups = new Map<string, Map<string, Listed>>();
  for (const catalogue of catalogues)
    for (const [group, found] of Object.entries(referenceEntries(catalogue))) {
      const listed = groups.get(group) ?? new Map<string, Listed>();
      groups.set(group, listed);
      for (const entry of found) {
        const key = entry.id + words.spoken(entry.about);
        if (!listed.has(key))
          listed.set(key, { ...entry, catalogue, doubt: doubtAbout(catalogue, group, entry.id) });
      }
    }
  return [...groups].map(([group, listed]) => [group, [...listed.values()]]);
}
