import type { Fault, GameEditor, Place } from '$shell/editor/contract';
import { seatField } from '$shell/editor/fields';
import { inline, t } from '$shell/i18n';
import { setLayer } from '../board/layer';
import { cardName, colourName } from '../text/names';
import type { Catalogue, Colour, View } from '../types';
import { cardFields } from './cards';
import { castlePlaces } from './castle';
import { seatPlaces, unknownAmong } from './seats';
import { blank, cardOf, type ArkadiaDraft, type Setup } from './setup';
import { Town } from './town.svelte';
import TownSquares from './TownSquares.svelte';

function tablePlaces(draft: ArkadiaDraft): Place[] {
  const { setup, players, catalogue } = draft;
  const group = t('editor.game');
  const giveTurn = (seat: number) => (draft.change((s) => (s.to_move = seat)), draft.step());
  return [
    {
      id: 'game',
      group,
      title: t('editor.to-move'),
      fields: () => [seatField('to_move', t('editor.to-move'), players, setup.to_move, giveTurn)],
    },
    {
      id: 'display',
      group,
      title: t('arkadia.panel.supply'),
      on: '.area-supply',
      chance: unknownAmong('[data-supply] button:not(.deck)', 'draw', setup.display),
      fields: () =>
        cardFields(
          draft,
          'display',
          setup.display,
          catalogue.display_size,
          (s, cards) => (s.display = cards),
        ),
    },
  ];
}

function placeOf(at: string): string {
  const tower = /^castle\.floors\[\d\]\[(\d)/.exec(at);
  if (tower) return `castle.${Number(tower[1]) + 1}`;
  if (/^(castle|turns_left)/.test(at)) return 'castle';
  return /^(seats\[\d\](\.hand)?|display)/.exec(at)?.[0] ?? 'town';
}

function explain(draft: ArkadiaDraft, { at, card, colour }: Fault) {
  const values = {
    who: draft.players[Number(/^seats\[(\d)/.exec(at)?.[1] ?? 0)].name,
    card: card && cardName(cardOf(String(card))),
    colour: colour && colourName(colour as Colour),
  };
  return { place: placeOf(at), values };
}

export default {
  blank,
  reads: (setup) =>
    Object.keys(blank(2)).every((key) => key in setup) && !Array.isArray(setup.castle),
  start(draft) {
    const town = new Town(draft);
    setLayer(inline(TownSquares, { town }, ''));
    return {
      places: () => [
        ...tablePlaces(draft),
        town.place,
        ...castlePlaces(draft),
        ...seatPlaces(draft),
      ],
      explain: (fault) => explain(draft, fault),
    };
  },
} satisfies GameEditor<Setup, View, Catalogue>;
