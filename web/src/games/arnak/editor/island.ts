/** The sites: what lies on each, and who stands there. */
import type { Field, Place } from '$shell/editor/contract';
import { byChance, drop, playerChoice, word } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import { placeName } from '../text/names';
import { palette, rewards } from './palettes';
import { holders, type ArnakDraft, type Setup } from './setup';

const TILES_BY_LEVEL = ['', 'i-', 'ii-'];

function clear(setup: Setup, space: string): void {
  for (const { spaces } of holders(setup)) drop(spaces, space);
}

function occupantField(draft: ArnakDraft, site: string, number: number): Field {
  const { setup, dealt, players } = draft;
  const space = `${site} ${number}`;
  const blocked =
    setup.blocked ??
    Object.keys(dealt.sites).filter((at) => dealt.sites[at].spaces[1] === 'blocked');
  const isBlocked = number === 2 && blocked.includes(site);
  const there = holders(setup).findIndex(({ spaces }) => spaces?.includes(space));
  const put = (who: number | 'blocked' | null) => () =>
    draft.change((s) => {
      clear(s, space);
      if (typeof who === 'number') (holders(s)[who].spaces ??= []).push(space);
      if (number === 1) return;
      s.blocked = [
        ...blocked.filter((each) => each !== site),
        ...(who === 'blocked' ? [site] : []),
      ];
    });
  return {
    name: `space-${number}`,
    label: t(number === 1 ? 'arnak.editor.occupant' : 'arnak.editor.second-space'),
    choices: [
      word('nobody', t('editor.nobody'), there < 0 && !isBlocked, put(null)),
      ...players.map((each) => playerChoice(each, each.index === there, put(each.index))),
      ...(number === 2
        ? [word('blocked', t('arnak.editor.blocked'), isBlocked, put('blocked'))]
        : []),
    ],
  };
}

function siteFields(draft: ArnakDraft, site: string, level: number): Field[] {
  const { setup, catalogue, dealt } = draft;
  const { tile, guardian, idol } = setup.sites[site] ?? {};
  const occupants = dealt.sites[site].spaces.map((_, at) => occupantField(draft, site, at + 1));

  function unguard(): void {
    draft.change((s) => delete s.sites[site]?.guardian);
    if (level) draft.step();
  }
  function leaveUndiscovered(idol?: string): void {
    draft.change((s) => {
      s.sites[site] = idol ? { idol } : {};
      clear(s, `${site} 1`);
    });
    draft.step();
  }

  const guardians: Field = {
    name: 'guardian',
    label: t('arnak.editor.guardian'),
    look: 'tile',
    choices: [
      word('none', t('editor.none'), !guardian, unguard),
      ...palette(draft, 'guardian', Object.keys(catalogue.guardians), {
        here: [guardian],
        put: (s, name) => ((s.sites[site] ??= {}).guardian = name),
        onward: level > 0,
      }),
    ],
  };
  if (!level) return [...occupants, guardians];

  const names = Object.keys(catalogue.site_tiles);
  const tiles: Field = {
    name: 'tile',
    label: t('arnak.editor.tile'),
    look: 'tile',
    choices: palette(
      draft,
      'tile',
      names.filter((name) => name.startsWith(TILES_BY_LEVEL[level])),
      { here: [tile], put: (s, name) => (s.sites[site] = { tile: name, guardian }) },
    ),
  };
  const idols: Field = {
    name: 'idol',
    label: t('arnak.editor.idol'),
    look: 'token',
    choices: [
      byChance(!tile && !idol, () => leaveUndiscovered()),
      ...rewards(catalogue, 'idols', [idol], leaveUndiscovered),
    ],
  };
  return tile ? [...occupants, guardians, tiles, idols] : [idols, tiles];
}

export function islandPlaces(draft: ArnakDraft): Place[] {
  const { sites } = draft.catalogue.sides[String(draft.dealt.options.side)];
  return Object.entries(sites).map(([site, { level }]) => ({
    id: `sites.${site}`,
    group: t('arnak.area.island'),
    title: placeName(site),
    on: `[data-place="${site}"]`,
    chance: !draft.setup.sites[site]?.idol && `[data-place="${site}"] .idols`,
    aside: !level,
    fields: () => siteFields(draft, site, level),
  }));
}
