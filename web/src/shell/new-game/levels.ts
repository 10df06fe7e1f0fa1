/** The ladder of bots: what each level scores, and which to try after a result. */
import type { BotLevel, TableInfo } from '../api/types';

const LADDER: BotLevel[] = ['random', 'beginner', 'easy', 'normal', 'hard', 'expert'];
/** Someone who scores less than this share of the winner's points was outplayed. */
const CLOSE = 0.9;

export interface Suggestion {
  level: BotLevel;
  step: 'up' | 'down';
}

/** For someone who has played a whole game against bots alone: a win leads up, a rout down. */
export function suggestedLevel({ seats, result, you, origin }: TableInfo): Suggestion | null {
  const [seat] = you.seats;
  const others = seats.filter((_, index) => index !== seat);
  if (!result || result.by_resignation || origin === 'play-on' || origin === 'import') return null;
  if (seats[seat]?.kind !== 'person' || seats[seat].bot || !others.length) return null;
  if (others.some(({ kind }) => kind !== 'bot')) return null;

  const rung = Math.max(...others.map(({ bot }) => LADDER.indexOf(bot as BotLevel)));
  if (result.winners.includes(seat))
    return rung + 1 < LADDER.length ? { level: LADDER[rung + 1], step: 'up' } : null;
  const { scores } = result;
  const routed = scores[seat] === Math.min(...scores) && scores[seat] < CLOSE * Math.max(...scores);
  return routed && rung > LADDER.indexOf('beginner')
    ? { level: LADDER[rung - 1], step: 'down' }
    : null;
}
