/** The castle: the floor that is being built, and then each of its squares. */
import type { Field, Place } from '$shell/editor/contract';
import { range, word } from '$shell/editor/fields';
import { capitalised, inline, t } from '$shell/i18n';
import Icon from '../art/Icon.svelte';
import { COLOURS } from '../art/palette';
import { colourName } from '../text/names';
import type { Colour } from '../types';
import type { ArkadiaDraft, Setup } from './setup';

/** Gives the castle that many floors. What follows from its height is the engine's to say again. */
function floorsOf(draft: ArkadiaDraft, setup: Setup, count: number): Setup['castle']['floors'] {
  const { floors } = setup.castle;
  const empty = () => Array<null>(draft.catalogue.castle.floor_size).fill(null);
  setup.castle.floors = range(count).map((floor) => floors[floor] ?? empty());
  if (count < draft.catalogue.castle.pools.length) delete setup.turns_left;
  return setup.castle.floors;
}

export function castlePlaces(draft: ArkadiaDraft): Place[] {
  const { setup, view, catalogue } = draft;
  const height = Math.max(1, setup.castle.floors.length);
  const top = catalogue.castle.pools.length;
  const group = t('arkadia.editor.castle');

  function pieceField(square: number, floor: number): Field {
    const now = setup.castle.floors[floor]?.[square] ?? null;
    const isTop = floor === height - 1;
    const put = (colour: Colour | null) => () => {
      draft.change((s) => (floorsOf(draft, s, height)[floor][square] = colour));
      draft.step();
    };
    return {
      name: `floor-${floor + 1}`,
      label: t(isTop ? 'arkadia.editor.on-floor' : 'arkadia.editor.under', { floor: floor + 1 }),
      choices: [
        ...COLOURS.map((colour) => ({
          ...word(colour, capitalised(colourName(colour)), colour === now, put(colour)),
          picture: inline(Icon, { of: 'piece' as const, colour }, ''),
        })),
        word('none', t(isTop ? 'editor.none' : 'editor.chance'), !now, put(null)),
      ],
    };
  }

  const floorField: Field = {
    name: 'floors',
    label: t('arkadia.editor.floor'),
    help: t('arkadia.editor.floor-help'),
    choices: range(top).map((floor) =>
      word(`${floor + 1}`, `${floor + 1}`, floor + 1 === height, () => {
        draft.change((s) => floorsOf(draft, s, floor + 1));
        if (floor + 1 < top) draft.step();
      }),
    ),
  };
  const most = view.options.last_round ? view.players - 1 : 0;
  const turnsField: Field = {
    name: 'turns_left',
    label: t('arkadia.editor.turns-left'),
    count: setup.turns_left ?? most,
    most,
    set: (count) => draft.change((s) => (s.turns_left = count)),
  };
  return [
    {
      id: 'castle',
      group,
      title: t('arkadia.editor.floor'),
      on: '.area-castle, .area-prices',
      fields: () => [floorField, ...(height === top && most ? [turnsField] : [])],
    },
    ...view.castle.squares.map(({ number, square }) => ({
      id: `castle.${number}`,
      group,
      title: t('arkadia.editor.tower', { square }),
      on: `[data-castle="${number}"]`,
      chance:
        height > 1 &&
        !setup.castle.floors.slice(-2).some((floor) => floor[number - 1]) &&
        `[data-castle="${number}"] > g`,
      fields: () =>
        range(height)
          .reverse()
          .map((floor) => pieceField(number - 1, floor)),
    })),
  ];
}
