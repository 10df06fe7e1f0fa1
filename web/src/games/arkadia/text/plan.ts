/** A plan in words: each move, with what it brings. */
import type { PlanPart, PlanStep } from '$shell/game';
import { rich, type RichText, type Values } from '$shell/i18n';
import { eventsOf } from '../history';
import type { Card, Colour, Colours, Event } from '../types';
import { allSealsText, cardText, goldText, pieceText, sealsText, workersText } from './names';

const cardOf = ([building, colour]: string[]): Card => ({ building, colour: colour as Colour });

function part(key: string, values: Values = {}, gained: RichText[] = []): PlanPart {
  return { deed: rich(`arkadia.plan.${key}`, values), paid: [], gained };
}

/** The part for one move that is neither a card played nor a worker placed. */
function movePart(move: string, [event]: Event[], card: Card | undefined): PlanPart {
  const [verb, ...words] = move.split(' ');
  const colour = words[0] as Colour;
  switch (verb) {
    case 'build': {
      const camps = event?.type === 'build' ? event.camps.length : 0;
      const built = event?.type === 'build' ? event : card;
      if (!built) return part('lay', { squares: words.join(' ') });
      const values = { card: cardText(built), squares: words.join(' ') };
      return part('build', values, camps ? [workersText(null, camps)] : []);
    }
    case 'draw':
      return words.length > 1 ? part('take', { card: cardText(cardOf(words)) }) : part('draw');
    case 'castle': {
      const piece = pieceText(colour);
      return event?.type === 'castle'
        ? part('castle', { piece, square: event.square, price: event.prices[colour] })
        : part('castle-square', { piece, number: words[1] });
    }
    case 'reserve':
      return part('reserve', { piece: pieceText(colour) });
    case 'banner':
      return part(verb, {}, event?.type === verb ? [workersText(event.seat, event.workers)] : []);
    case 'sell': {
      const seals = sealsText(colour, Number(words[1]));
      return part(verb, { seals }, event?.type === verb ? [goldText(event.gold)] : []);
    }
    default:
      return part(verb);
  }
}

function payoutParts(events: Event[]): PlanPart[] {
  const payouts = events.filter((event) => event.type === 'payout');
  const earned: Partial<Colours> = {};
  for (const { colour, seals, seat } of payouts)
    earned[colour] = (earned[colour] ?? 0) + seals[seat];
  const count = payouts.length;
  return count ? [part('complete', { count }, [allSealsText(earned)])] : [];
}

export function planParts(steps: PlanStep[]): PlanPart[] {
  const wordsOf = (verb: string) =>
    steps
      .map(({ move }) => move.split(' '))
      .flatMap(([v, ...words]) => (v === verb ? [words] : []));
  const workers = ['worker', 'neutral'].flatMap((verb) => {
    const squares = wordsOf(verb).flat();
    const values = { count: squares.length, squares: squares.join(' ') };
    return squares.length ? [part(`${verb}s`, values)] : [];
  });
  const [card] = wordsOf('card').map(cardOf);
  // Workers are all of a turn's action, so they come first, and stopping goes without saying.
  const untold = ['card', 'worker', 'neutral', ...(workers.length ? ['done'] : [])];
  return [
    ...workers,
    ...steps.flatMap((step) => {
      const events = eventsOf(step.events);
      const isTold = !untold.includes(step.move.split(' ')[0]);
      return [...(isTold ? [movePart(step.move, events, card)] : []), ...payoutParts(events)];
    }),
  ];
}
