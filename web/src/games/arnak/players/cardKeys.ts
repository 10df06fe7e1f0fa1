/**
 * A key for each card that stays the same as it goes from the hand to the play area. Copies are
 * numbered in the order that they are played, so `before` is the cards already laid down.
 */
export function keyed(
  cards: string[],
  before: string[],
  seat: number,
): { card: string; key: string }[] {
  return cards.map((card, index) => {
    const copy = [...before, ...cards.slice(0, index)].filter((each) => each === card).length;
    return { card, key: `${card} ${copy} of ${seat}` };
  });
}
