/** Looking up what belongs to a leader. */
import type { Effect } from '../effects';
import type { Board, Catalogue, LeaderPieces, Slot } from '../types';

const PLAIN_BOARD = 'base';

export const leaderOf = ({ board }: Board) => (board === PLAIN_BOARD ? undefined : board);

export const leadersIn = ({ boards }: Catalogue) =>
  Object.keys(boards ?? {}).filter((name) => name !== PLAIN_BOARD);

export function slotsOf(catalogue: Catalogue, player: Board): (Slot & { filled: boolean })[] {
  const printed = player.board
    ? catalogue.boards![player.board].slots
    : catalogue.idol_slot_points.map((points) => ({ points, blue: false, fear: false }));
  return printed.map((slot, index) => ({
    ...slot,
    filled: player.slots?.[index] ?? index < player.filled_slots,
  }));
}

export const blueEffect = ({ boards }: Catalogue, name: string) =>
  Object.values(boards ?? {})
    .flatMap((board) => board.blue_effects)
    .find((each) => each.name === name);

export const slotEffect = (catalogue: Catalogue, name: string): Effect =>
  catalogue.idol_slots[name] ?? blueEffect(catalogue, name)?.effect;

export const eagleSpace = ({ boards }: Catalogue, space: number) =>
  boards!.falconer.printed.eagle![space - 1];

export const ritualFor = ({ boards }: Catalogue, fear: number): Effect =>
  boards!.mystic.printed.rituals!.find((each) => each.fear === fear)!.effect;

export const ritualPile = (pieces: LeaderPieces) => pieces.ritual_cards! + pieces.ritual_tiles!;

export const DELIVERY = 'special-delivery';

/** It is never in the deck, so it is in the hand unless it was played or exiled. */
export const holdsDelivery = ({ owned, play_area }: Board) =>
  owned.includes(DELIVERY) && !play_area.includes(DELIVERY);
