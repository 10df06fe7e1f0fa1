/** A player's cards. Those that are owned but given no place are dealt by the engine. */
import type { Choice, Field, Place } from '$shell/editor/contract';
import { drop, less } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import { cardLabel, cardsOf, glyph, palette } from './palettes';
import { lift, type ArnakDraft, type PlayerSetup, type Setup } from './setup';

type Zone = 'hand' | 'play_area' | 'owned';
const MOST_IN_HAND = 20;

/** The player, with the starting deck written out so that cards can be added and taken. */
export function withCards(draft: ArnakDraft, setup: Setup, seat: number) {
  const player = setup.players[seat];
  player.owned ??= [...draft.dealt.players[seat].owned];
  return player as PlayerSetup & { owned: string[] };
}

const placed = ({ hand = [], play_area = [] }: PlayerSetup) => [...hand, ...play_area];

function cardField(draft: ArnakDraft, seat: number, zone: Zone): Field {
  const { catalogue, dealt } = draft;
  const player = draft.setup.players[seat];
  const starting = dealt.players[seat].owned;
  const cards =
    zone === 'owned' ? less(player.owned ?? starting, placed(player)) : (player[zone] ?? []);

  function put(setup: Setup, card: string): void {
    const own = withCards(draft, setup, seat);
    // Any starting card but Fear is moved here, as a player has one of it.
    if (card !== 'fear') for (const pile of [own.hand, own.play_area, own.owned]) drop(pile, card);
    if (zone === 'owned' || !less(own.owned, placed(own)).includes(card)) own.owned.push(card);
    if (zone !== 'owned') (own[zone] ??= []).push(card);
  }

  const takeOut = (card: string): Choice => ({
    key: card,
    label: cardLabel(catalogue, card),
    run: () =>
      draft.change((setup) => {
        const own = withCards(draft, setup, seat);
        if (catalogue.cards[card].kind !== 'starting') return lift(setup, 'card', card);
        drop(own[zone], card);
      }),
  });

  const names = [...new Set([...starting, 'fear']), ...cardsOf(catalogue, 'item', 'artifact')];
  const onward = zone === 'hand' && cards.length + 1 === (player.hand_size ?? catalogue.hand_size);
  return {
    name: zone,
    label: t(`arnak.editor.${zone}.label`),
    help: t(`arnak.editor.${zone}.help`),
    look: 'card',
    chosen: cards.map(takeOut),
    choices: palette(draft, 'card', names, { put, onward }),
  };
}

export function handSizeField(draft: ArnakDraft, seat: number): Field {
  return {
    name: 'hand_size',
    label: t('arnak.editor.hand_size'),
    icon: glyph('card'),
    count: draft.setup.players[seat].hand_size ?? draft.view.players[seat].hand_count,
    most: MOST_IN_HAND,
    set: (count) =>
      draft.change((setup) => {
        const own = withCards(draft, setup, seat);
        own.hand_size = count;
        own.hand?.splice(count);
      }),
  };
}

export function cardPlaces(draft: ArnakDraft, seat: number, unknown: () => Field[]): Place[] {
  const who = draft.players[seat].name;
  const inFront = seat === draft.view.to_move;
  const known = (draft.setup.players[seat].hand ?? []).map((card) => `[data-thing="hand:${card}"]`);
  const place = (zone: Zone, area: string, on?: string): Place => ({
    id: `players[${seat}].${zone}`,
    group: who,
    title: t('editor.of', { who, what: t(`arnak.area.${area}`) }),
    on,
    fields: () => [...(zone === 'owned' ? unknown() : []), cardField(draft, seat, zone)],
  });
  return [
    {
      ...place('hand', 'hand', inFront ? '[data-key="1"]' : `[data-glide="hand ${seat}"]`),
      chance: inFront && `[data-thing^="hand:"]:not(${[...known, 'p'].join()}) > .looks`,
      aside: seat !== draft.setup.to_move,
    },
    place('play_area', 'played', `[data-owner="${seat}"] .played`),
    place('owned', 'deck', inFront ? '[data-action=deck]' : undefined),
  ];
}
