/** What each player has behind the screen, and in the hand. */
import type { Field, Place } from '$shell/editor/contract';
import { capitalised, inline, t } from '$shell/i18n';
import Icon from '../art/Icon.svelte';
import { COLOURS } from '../art/palette';
import { colourName } from '../text/names';
import { cardFields } from './cards';
import type { ArkadiaDraft } from './setup';

const MOST = { workers: 11, neutrals: 99, gold: 999, seals: 45 };

function screenFields(draft: ArkadiaDraft, seat: number): Field[] {
  const given = draft.setup.seats[seat];
  const most = { ...MOST, banners: draft.catalogue.start.banners };
  const icons = {
    workers: { of: 'worker', seat },
    neutrals: { of: 'worker' },
    banners: { of: 'banner', seat },
    gold: { of: 'gold' },
  } as const;
  const count = (name: keyof typeof icons): Field => ({
    name,
    label: t(`arkadia.editor.${name}`),
    icon: inline(Icon, icons[name], ''),
    count: given[name] ?? draft.view.seats[seat][name]!,
    most: most[name],
    set: (wanted) => draft.change(({ seats }) => (seats[seat][name] = wanted)),
  });
  return [
    ...(['banners', 'workers', 'neutrals', 'gold'] as const).map(count),
    ...COLOURS.map((colour) => ({
      name: colour,
      label: capitalised(t('arkadia.editor.seals', { colour: colourName(colour) })),
      icon: inline(Icon, { of: 'seal' as const, colour }, ''),
      count: given.seals?.[colour] ?? 0,
      most: most.seals,
      set: (wanted: number) =>
        draft.change(({ seats }) => (seats[seat].seals = { ...given.seals, [colour]: wanted })),
    })),
  ];
}

/** Selects those of some cards on the table whose move names none of the known ones. */
export const unknownAmong = (cards: string, verb: string, known: (string | null)[] = []) =>
  `${cards}:not(${[...known, ''].map((card) => `[data-move="${verb} ${card}"]`).join()})`;

export function seatPlaces(draft: ArkadiaDraft): Place[] {
  return draft.setup.seats.flatMap(({ hand }, seat): Place[] => {
    const who = draft.players[seat].name;
    const inFront = seat === draft.view.to_move;
    const theirs = `[data-seat="${seat}"]`;
    const isKnown = hand?.every(Boolean);
    return [
      {
        id: `seats[${seat}]`,
        group: who,
        title: t('editor.of', { who, what: t('arkadia.players.screen') }),
        on: inFront ? `${theirs}, .area-purse, .area-hand .pieces` : theirs,
        fields: () => screenFields(draft, seat),
      },
      {
        id: `seats[${seat}].hand`,
        group: who,
        title: t('editor.of', { who, what: t('arkadia.editor.hand') }),
        on: inFront ? '[data-hand]' : `${theirs} .cards`,
        chance: inFront
          ? unknownAmong('[data-hand] button', 'card', hand)
          : !isKnown && `${theirs} .cards`,
        aside: seat !== draft.setup.to_move,
        fields: () =>
          cardFields(
            draft,
            'hand',
            hand,
            draft.catalogue.start.cards,
            (setup, cards) => (setup.seats[seat].hand = cards),
          ),
      },
    ];
  });
}
