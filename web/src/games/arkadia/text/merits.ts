/** Why the search prefers one plan to another, in words. */
import type { Merit, MeritSides } from '$shell/game';
import { list, rich, t, type RichText, type Values } from '$shell/i18n';
import type { Colour, Context } from '../types';
import { cardText, goldText, sealsText, sealText } from './names';

/** The fields that some kind of merit has. */
interface Fields {
  seat: number;
  building: { shape: string; colour: Colour; squares: string[] };
  colour: Colour;
  count: number;
  seals: number;
  gold: number;
  own: number;
  neutral: number;
  opponent: number;
}

export function meritText(merit: Merit, sides: MeritSides, context: Context): RichText | null {
  const { players } = context;
  const { seat, building, colour, count, seals, gold, own, neutral, opponent } =
    merit as unknown as Fields;
  const say = (key: string, values: Values = {}) =>
    rich(`arkadia.why.${key}`, { ...(merit as Values), ...sides, ...values });
  const who = { player: players[seat] };
  switch (merit.kind) {
    case 'completes':
    case 'opponent-completes':
      return say(merit.kind, {
        who,
        building: cardText({ building: building.shape, colour: building.colour }),
        square: building.squares[0],
        count: seals,
        seals: sealsText(building.colour, seals),
      });
    case 'pays-opponent':
      return say(merit.kind, { who });
    case 'price':
    case 'later-price':
      return say(merit.kind, { colour: sealText(colour), who: { player: players[context.seat!] } });
    case 'sell-now':
    case 'wait':
      return say(merit.kind, { seals: sealsText(colour, count) });
    case 'keeps-banner':
      return say(merit.kind, { gold: goldText(gold) });
    case 'workers': {
      const spared = [
        ...(own ? [t('arkadia.name.workers', { count: own })] : []),
        ...(neutral ? [t('arkadia.name.neutrals', { count: neutral })] : []),
      ];
      return say(merit.kind, { workers: list(spared) });
    }
    case 'earns':
      return say(own > 0 && opponent > 0 ? 'earns-and-denies' : own > 0 ? 'earns' : 'denies');
    default:
      return null;
  }
}
