/** Effects in icons. A sign is the name of a glyph, or else a few characters such as "→". */
import { pieces, type Effect, type PlainEffect } from '../effects';
import type { AssistantSide, Guardian, TrackSpace } from '../types';

const PLAIN: Record<PlainEffect, string[]> = {
  fear: ['fear'],
  pass: ['pass'],
  'pass-as-main-action': ['pass'],
  'take-back-idol': ['move', 'idol'],
  upgrade: ['upgrade'],
  'may-draw': ['draw'],
  discard: ['discard'],
  exile: ['exile'],
  'exile-rightmost-item': ['exile', 'item'],
  salvage: ['swap', 'item'],
  'send-to-camp': ['archaeologist', 'camp', '×2'],
  recall: ['move', 'archaeologist'],
  'overcome-free': ['guardian'],
  'trap-guardian': ['site', '→', 'guardian'],
  'shift-guardian': ['guardian', 'move', 'activate'],
  recruit: ['silver'],
  promote: ['gold'],
  refresh: ['refresh'],
  'refresh-all': ['refresh', 'refresh'],
  rescue: ['look', 'silver'],
  swap: ['silver', 'swap', 'silver'],
};

const ACTIVATED = { camp: 'camp', 'unoccupied-camp': 'camp', 'level-1': 'level-1', own: 'site' };

const either = (options: string[][]) => options.flatMap((each, i) => (i ? ['/', ...each] : each));
const times = (count: number, sign: string) => Array<string>(count).fill(sign);

/** What an offer gives. Its price is for whichever option is chosen. */
const offered = (effect: Effect): string[] =>
  effect.do === 'choice' ? ['(', ...signs(effect), ')'] : signs(effect);

export function signs(effect: Effect): string[] {
  switch (effect.do) {
    case 'seq':
      return effect.steps.flatMap(signs);
    case 'gain':
      return pieces(effect.amount);
    case 'travel':
      return effect.icons;
    case 'compass-per':
      return ['compasses', '×', effect.counted];
    case 'lasting':
      return effect.effect === 'no-fear' ? ['guardian', '≠', 'fear'] : ['boot', '=', 'plane'];
    case 'choice': {
      const options = either(effect.options.map(signs));
      return effect.picks > 1 ? [`${effect.picks}:`, ...options] : options;
    }
    case 'trade':
      return [...pieces(effect.cost), '→', ...offered(effect.effect)];
    case 'travel-for':
      return [...effect.cost, '→', ...offered(effect.effect)];
    case 'discard-for':
      return ['discard', '→', ...offered(effect.effect)];
    case 'draw':
      return times(effect.count, 'draw');
    case 'draw-and-sift':
      return ['look', ...times(effect.most, 'card'), '→', 'draw'];
    case 'buy':
      return effect.discount === 'free' ? effect.kinds : [...effect.kinds, `−${effect.discount}`];
    case 'show-top-card':
      return ['look'];
    case 'send':
      return ['archaeologist', '−', ...effect.discount, ...times(effect.compasses, 'compasses')];
    case 'activate':
      return ['activate', ...times(effect.count, ACTIVATED[effect.targets])];
    case 'relocate':
      return ['archaeologist', 'move', 'camp', ...(effect.top_level ? ['/', 'level-1'] : [])];
    case 'resolve-top-tile':
      return ['look', `level-${effect.level}`];
    case 'borrow':
      return ['activate', effect.gold ? 'gold' : 'silver'];
    case 'research':
      return effect.free_notebook ? ['notebook', '↑'] : ['glass', '−', ...pieces(effect.discount)];
    case 'or-pass-for':
      return either([signs(effect.free), ['pass', ...signs(effect.on_passing)]]);
    default:
      return PLAIN[effect.do];
  }
}

/** The signs of an effect in parts that may go on separate lines. */
export function signLines(effect: Effect): string[][] {
  if (effect.do === 'seq') return effect.steps.map(signs);
  if (effect.do === 'or-pass-for')
    return [signs(effect.free), ['/', 'pass', ...signs(effect.on_passing)]];
  if (effect.do !== 'choice' || effect.options.length > 2) return [signs(effect)];
  return [signs(effect.options[0]), ['/', ...signs(effect.options[1])]];
}

export function guardianCost({ discard, travel_cost, cost }: Guardian): string[] {
  return [...(discard ? ['discard'] : []), ...travel_cost, ...pieces(cost)];
}

export function boonEffect({ boon, boon_travel }: Guardian): Effect {
  return boon ?? { do: 'travel', icons: boon_travel };
}

export function assistantEffect({ effect, travel }: AssistantSide): Effect {
  if (!travel.length) return effect;
  return { do: 'choice', picks: 1, options: [effect, { do: 'travel', icons: travel }], labels: [] };
}

export function trackCost({ cost, costs_idol }: TrackSpace): string[] {
  return [...pieces(cost), ...(costs_idol ? ['idol'] : [])];
}
