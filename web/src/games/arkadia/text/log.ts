/** Events and refusals in words. */
import type { GameEvent } from '$shell/game';
import { list, rich, type RichText } from '$shell/i18n';
import type { Colour, Context, Event } from '../types';
import {
  buildingName,
  cardText,
  colourName,
  goldText,
  pieceText,
  sealText,
  sealsText,
  workersText,
} from './names';

export function logLine(
  gameEvent: GameEvent,
  { players, seat }: Pick<Context, 'players' | 'seat'>,
): RichText | null {
  const event = gameEvent as Event;
  const who = 'seat' in event ? { player: players[event.seat] } : '';
  const line = (key: string, values = {}) => rich(`arkadia.log.${key}`, { who, ...values });
  switch (event.type) {
    case 'build':
      return line(event.camps.length ? 'build-on-camps' : 'build', {
        card: cardText(event),
        squares: event.squares.join(' '),
        workers: workersText(null, event.camps.length),
      });
    case 'draw':
      if (event.source === 'display') return line('take', { card: cardText(event) });
      // Whoever drew the card is told which it was by the next event.
      return event.seat === seat ? null : line('draw');
    case 'drew':
    case 'refill':
      return line(event.type, { card: cardText(event) });
    case 'worker':
      return line(event.neutral ? 'neutral' : 'worker', { square: event.square });
    case 'payout': {
      const shares = event.seals.flatMap((count, index) =>
        count
          ? [
              line('share', {
                who: { player: players[index] },
                seals: sealsText(event.colour, count),
              }),
            ]
          : [],
      );
      return line('payout', {
        card: cardText(event),
        square: event.squares[0],
        shares: list(shares),
      });
    }
    case 'castle': {
      const changed = event.covered === event.colour ? [] : [event.colour, event.covered];
      const prices = changed.flatMap((colour) =>
        colour ? [line('price', { seal: sealText(colour), price: event.prices[colour] })] : [],
      );
      const values = { piece: pieceText(event.colour), square: event.square, prices: list(prices) };
      return line(prices.length ? 'castle' : 'castle-steady', values);
    }
    case 'floor':
      return line('floor', { floor: event.floor });
    case 'reserve':
      return line('reserve', { piece: pieceText(event.colour) });
    case 'last-round':
      return line(event.turns ? 'last-round' : 'last-turn');
    case 'banner':
      return line('banner', { workers: workersText(event.seat, event.workers) });
    case 'sell':
      return line('sell', {
        seals: sealsText(event.colour, event.count),
        gold: goldText(event.gold),
      });
    case 'final-sale':
      return line('final-sale', { gold: goldText(event.gold), total: goldText(event.total) });
    case 'skip':
    case 'no-piece':
      return line(event.type);
    default:
      return null;
  }
}

export function reasonText(reason: { code: string; [value: string]: unknown }): RichText | null {
  const { code, building, colour, ...values } = reason;
  if (building === undefined && colour === undefined) return null;
  return rich(`arkadia.reason.${code}`, {
    ...(values as Record<string, string | number>),
    building: building ? buildingName(building as string) : '',
    colour: colour ? colourName(colour as Colour) : '',
  });
}
