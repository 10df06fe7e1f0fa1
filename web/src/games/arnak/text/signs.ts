/** Effects in icons. A sign is the name of a glyph, or else a few characters such as "→". */
import { pieces, type Effect, type PlainEffect } from '../effects';
import type { AssistantSide, Bridge, Guardian } from '../types';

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
  'recruit-or-promote': ['either-rank'],
  'track-artifact': ['activate', 'artifact'],
  eruption: ['volcano'],
  fly: ['eagle'],
  'special-delivery': ['item', '→', 'hand'],
  'exile-leftmost-item': ['exile', 'item'],
  'swap-archive': ['archive', 'swap', 'artifact'],
  'island-idol': ['activate', 'idol'],
  'fear-to-hand': ['fear'],
  ritual: ['ritual'],
  'exile-then-ritual': ['exile', 'ritual'],
};

const ACTIVATED = {
  camp: 'camp',
  'unoccupied-camp': 'camp',
  'level-1': 'level-1',
  'level-2': 'level-2',
  own: 'site',
  'own-row': 'level-1',
};
const FORESEEN = {
  guardian: ['look', 'guardian', 'guardian'],
  tile: ['look', 'site', 'site'],
  idol: ['idol', '=', 'exile'],
};
const LASTING: Record<string, string[]> = {
  'no-fear': ['guardian', '≠', 'fear'],
  'all-planes': ['boot', '=', 'plane'],
  'items-on-top': ['item', '↑', 'card'],
};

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
      return LASTING[effect.effect];
    case 'choice': {
      const options = either(effect.options.map(signs));
      return effect.picks > 1 ? [`${effect.picks}:`, ...options] : options;
    }
    case 'trade':
    case 'pay-for':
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
      return [
        'activate',
        ...times(effect.count, ACTIVATED[effect.targets]),
        ...(effect.targets === 'own-row' ? ['↔', 'archaeologist'] : []),
      ];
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
    case 'pack':
      return [...pieces(effect.amount), 'suitcase'];
    case 'boon-for':
      return ['boon', '→', ...offered(effect.effect)];
    case 'snack-for':
      return ['snack', '→', ...offered(effect.effect)];
    case 'as-main-action':
      return ['main', ...signs(effect.effect)];
    case 'at-least':
      return [String(effect.count), effect.counted, ':', ...signs(effect.effect)];
    case 'once':
      return ['once', '→', ...signs(effect.effect)];
    case 'if-alone':
      return ['0', 'card', ':', ...either([signs(effect.then), signs(effect.otherwise)])];
    case 'picks-by-row':
      return ['glass', effect.rows.join('·'), ...either(effect.options.map(signs))];
    case 'foresee':
      return FORESEEN[effect.what];
    case 'refresh-two':
      return ['refresh', 'refresh'];
    case 'look-at-deck':
      return [
        'look',
        ...times(effect.count, 'card'),
        ...either([times(effect.exiles, 'exile'), ['draw']]),
      ];
    case 'draw-then-discard':
      return ['draw', 'discard', `×${effect.times}`];
    case 'exile-from-row':
      return either([
        ['exile', 'item', ...pieces(effect.for_item)],
        ['exile', 'artifact', ...pieces(effect.for_artifact)],
      ]);
    case 'may-exile-from-row':
      return ['exile', 'item', '/', 'artifact'];
    case 'copy-item':
      return ['activate', 'item'];
    case 'buy-and-exile':
      return [...signs({ ...effect, do: 'buy' }), 'exile'];
    case 'borrow-and-bury':
      return signs({ ...effect, do: 'borrow' });
    case 'relocate-from-camp':
      return ['camp', 'move', 'camp'];
    default:
      return PLAIN[effect.do];
  }
}

/** The signs of an effect in parts that may go on separate lines. */
export function signLines(effect: Effect): string[][] {
  if (effect.do === 'seq') {
    const lines = effect.steps.map(signs);
    const last = effect.steps.at(-1)!;
    if (last.do !== 'choice' || last.options.length < 4) return lines;
    // So many options take two lines of their own.
    const options = last.options.map(signs);
    return [
      [...lines.slice(0, -1).flat(), '+', ...either(options.slice(0, 2))],
      ['/', ...either(options.slice(2))],
    ];
  }
  if (effect.do === 'or-pass-for')
    return [signs(effect.free), ['/', 'pass', ...signs(effect.on_passing)]];
  const all = signs(effect);
  const splitAt = (index: number) => [all.slice(0, index), all.slice(index)];
  if (effect.do === 'exile-from-row' || effect.do === 'if-alone') return splitAt(all.indexOf('/'));
  if (effect.do === 'look-at-deck') return splitAt(all.indexOf('exile'));
  if (effect.do === 'picks-by-row') return splitAt(2);
  if (effect.do !== 'choice' || effect.picks > 1) return [all];
  // Before a threshold's number, a slash would read as a fraction.
  return effect.options.map((option, index) =>
    index && option.do !== 'at-least' ? ['/', ...signs(option)] : signs(option),
  );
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

export function bridgeCost({ discard, travel_cost, cost, costs_idol }: Bridge): string[] {
  return [
    ...(discard ? ['discard'] : []),
    ...travel_cost,
    ...pieces(cost),
    ...(costs_idol ? ['idol'] : []),
  ];
}

export const bridgeSigns = (bridges: Bridge[]) => either(bridges.map(bridgeCost));
