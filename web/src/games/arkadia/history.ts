/** What the table reads from the events so far. */
import type { GameEvent } from '$shell/game';
import type { Colours, Event } from './types';

export const eventsOf = (events: GameEvent[]): Event[] => events as Event[];

/** What each of the others put on the board in their latest turn since `viewer` last did. */
export function latestSquares(history: Event[], viewer: number | null) {
  const turns: { seat: number; squares: string[] }[] = [];
  for (const event of history.toReversed()) {
    if (event.type !== 'build' && event.type !== 'worker') continue;
    const squares = event.type === 'build' ? event.squares : [event.square];
    const current = turns.at(-1);
    if (event.seat === viewer) break;
    if (event.seat === current?.seat && event.type === 'worker') current.squares.push(...squares);
    else if (turns.some(({ seat }) => seat === event.seat)) break;
    else turns.push({ seat: event.seat, squares: [...squares] });
  }
  return turns;
}

/** The prices at the start, and after each castle piece. */
export function priceHistory(history: Event[], now: Colours): Colours[] {
  const pieces = history.filter((event) => event.type === 'castle');
  if (!pieces.length) return [now];
  // A game that was set up, or taken up in the middle, does not start at the printed prices.
  const { colour, covered, prices } = pieces[0];
  const start = { ...prices, [colour]: prices[colour] - 1 };
  if (covered) start[covered] += 1;
  return [start, ...pieces.map((piece) => piece.prices)];
}
