/** Events, refusals and hints in words. */
import type { GameEvent } from '$shell/game';
import { list, rich, type RichText } from '$shell/i18n';
import { COLOURS } from './art/palette';
import { eventsOf } from './history';
import type { Colour, Colours, Context, Event } from './types';
import {
  allSealsText,
  buildingName,
  cardText,
  colourName,
  goldText,
  pieceText,
  sealText,
  sealsText,
  workersText,
} from './words';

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

/** A hint's plan: what to do, and what that brings the player. */
export function planText(plan: { moves: string[]; events: GameEvent[] }): RichText {
  const events = eventsOf(plan.events);
  const steps: RichText[] = [];
  const add = (key: string, values = {}) => steps.push(rich(`arkadia.plan.${key}`, values));
  const workers = events.filter((event) => event.type === 'worker').map(({ square }) => square);
  const earned: Partial<Colours> = {};
  const payouts = events.filter((event) => event.type === 'payout');
  for (const { colour, seals, seat } of payouts)
    earned[colour] = (earned[colour] ?? 0) + seals[seat];
  const sales = events.filter((event) => event.type === 'sell');

  if (workers.length) add('workers', { count: workers.length, squares: workers.join(' ') });
  for (const event of events) {
    if (event.type === 'build') {
      add('build', { card: cardText(event), squares: event.squares.join(' ') });
      if (event.camps.length) add('gain', { what: workersText(null, event.camps.length) });
    } else if (event.type === 'draw' && event.source === 'display') {
      add('take', { card: cardText(event) });
    } else if (event === payouts[0] && COLOURS.some((colour) => earned[colour])) {
      add('complete', { count: payouts.length, seals: allSealsText(earned) });
    } else if (event.type === 'castle') {
      add('castle', {
        piece: pieceText(event.colour),
        square: event.square,
        price: event.prices[event.colour],
      });
    } else if (event.type === 'reserve') {
      add('reserve', { piece: pieceText(event.colour) });
    } else if (event.type === 'banner') {
      add('banner', { workers: workersText(event.seat, event.workers) });
    } else if (event.type === 'skip') add('skip');
  }
  if (sales.length) {
    const seals = allSealsText(
      Object.fromEntries(sales.map(({ colour, count }) => [colour, count])),
    );
    add('sell', { seals, gold: goldText(sales.reduce((sum, { gold }) => sum + gold, 0)) });
  }
  // A plan stops short of what a draw would reveal, so its last move may have no event.
  const last = plan.moves.at(-1)?.split(' ') ?? [];
  if (last[0] === 'draw' && last[1] === 'deck' && last.length === 2) add('draw');
  else if (last[0] === 'draw' && !events.some(({ type }) => type === 'draw')) {
    add('take', { card: cardText({ building: last[1], colour: last[2] as Colour }) });
  }
  if (!steps.length) add(last[0] === 'done' ? 'done' : 'end');
  return steps.reduce((before, next) => rich('arkadia.plan.then', { before, next }));
}
