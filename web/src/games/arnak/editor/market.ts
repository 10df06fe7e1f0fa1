/** The round, the cards for sale and those in exile. */
import type { Place } from '$shell/editor/contract';
import { byChance, range, seatField, word } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import type { Deck } from '../effects';
import { cardsOf, palette, removable } from './palettes';
import type { ArnakDraft, Setup } from './setup';

const rowSize = ({ dealt }: ArnakDraft) => dealt.items.row.length + dealt.artifacts.row.length;

export function gamePlace(draft: ArnakDraft): Place {
  const { setup, players } = draft;
  const seats = (name: 'to_move' | 'first_seat', label: string) =>
    seatField(name, label, players, setup[name], (seat) => draft.change((s) => (s[name] = seat)));

  function setRound(round: number): void {
    draft.change((s) => {
      s.round = round;
      s.artifacts = s.artifacts.slice(0, round);
      s.items = s.items.slice(0, rowSize(draft) - round);
    });
    draft.step();
  }

  return {
    id: 'game',
    group: t('editor.game'),
    title: t('arnak.editor.round-and-turn'),
    on: '[data-glide="moon staff"], nav > .round',
    fields: () => [
      ...(setup.rival
        ? []
        : [seats('to_move', t('editor.to-move')), seats('first_seat', t('arnak.player.first'))]),
      {
        name: 'round',
        label: t('arnak.editor.round'),
        choices: range(draft.catalogue.rounds).map((index) =>
          word(`${index + 1}`, `${index + 1}`, setup.round === index + 1, () =>
            setRound(index + 1),
          ),
        ),
      },
    ],
  };
}

/** `index` counts from the moon staff, and `number` from the left. */
function offerPlace(draft: ArnakDraft, kind: Deck, index: number, number: number): Place {
  const row = `${kind}s` as const;
  const card = draft.setup[row][index];
  const on = `[data-thing="market:${draft.view[row].row[index]}"]`;
  function put(setup: Setup, name: string | null): void {
    while (setup[row].length < index) setup[row].push(null);
    setup[row][index] = name;
  }
  const forget = () => (draft.change((setup) => put(setup, null)), draft.step());
  return {
    id: `${row}[${index}]`,
    group: t('arnak.area.market'),
    title: t(`arnak.editor.offer.${kind}`, { number }),
    on,
    chance: !card && `${on} > .looks`,
    fields: () => [
      {
        name: row,
        label: t('arnak.editor.which-card'),
        look: 'card',
        choices: [
          byChance(!card, forget),
          ...palette(draft, 'card', cardsOf(draft.catalogue, kind), {
            here: [card],
            put,
            onward: true,
          }),
        ],
      },
    ],
  };
}

export function marketPlaces(draft: ArnakDraft): Place[] {
  const { round, exiled } = draft.setup;
  return [
    ...range(round).map((at) => offerPlace(draft, 'artifact', round - 1 - at, at + 1)),
    ...range(rowSize(draft) - round).map((at) => offerPlace(draft, 'item', at, at + 1)),
    {
      id: 'exiled',
      group: t('arnak.area.market'),
      title: t('arnak.piles.title'),
      on: '[data-action=exile-piles], [data-thing^="deck:"]',
      aside: true,
      fields: () => [
        {
          name: 'exiled',
          label: t('arnak.editor.exiled'),
          look: 'card',
          chosen: removable(draft, 'card', exiled),
          choices: palette(draft, 'card', cardsOf(draft.catalogue, 'item', 'artifact'), {
            put: (setup, card) => setup.exiled.push(card),
          }),
        },
      ],
    },
  ];
}
