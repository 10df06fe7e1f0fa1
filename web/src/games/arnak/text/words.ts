/** Effects in words. */
import { capitalised, list, plain, t } from '$shell/i18n';
import { pieces, type Effect, type Purchase } from '../effects';
import { amountText, counted } from './names';

type Of<Kind> = Extract<Effect, { do: Kind }>;

const OFFERS = ['may-draw', 'trade', 'travel-for', 'discard-for'];
/** Options whose words have commas of their own. */
const LONG = ['at-least', 'as-main-action', 'once'];

function joint(before: Effect, after: Effect): string {
  if (OFFERS.includes(before.do)) return 'seq-regardless';
  if (after.do === 'foresee') return 'seq-later';
  return after.do === 'lasting' ? 'seq-lasting' : 'seq';
}

function sequence({ steps }: Of<'seq'>, key?: string): string {
  if (steps.every((step) => step.do === 'fear'))
    return t('arnak.effect.fears', { n: steps.length });
  return steps
    .map(clause)
    .reduce((first, then, index) =>
      t(`arnak.effect.${key ?? joint(steps[index - 1], steps[index])}`, { first, then }),
    );
}

/** An effect within a choice or an offer, where ", then" would seem to step out of it. */
const nested = (effect: Effect) =>
  effect.do === 'seq' && effect.steps.at(-1)!.do !== 'foresee'
    ? sequence(effect, 'seq-within')
    : clause(effect);

function choice({ options, picks }: Of<'choice'>): string {
  const anyOf = (words: string[]) => plain(list(words, 'disjunction'));
  if (options.some((option) => option.do === 'trade') && options.length > 2)
    return t('arnak.effect.choice', {
      picks,
      options: options.map(nested).join(t('arnak.semicolon')),
    });
  if (options.some((option) => LONG.includes(option.do)))
    return options
      .map(nested)
      .reduce((first, second) => t('arnak.effect.or-else', { first, second }));
  if (picks > 1 || options.length > 2)
    return t('arnak.effect.choice', { picks, options: anyOf(options.map(nested)) });
  const areGains = options.every((option) => option.do === 'gain');
  const [first, second] = areGains
    ? options.map(({ amount }) => amountText(pieces(amount)))
    : options.map(nested);
  return t(areGains ? 'arnak.effect.gain-either' : 'arnak.effect.either', { first, second });
}

function purchase({ kinds, discount, ...effect }: Purchase): string {
  if (discount === 'free') return t('arnak.effect.take', { ...effect, kinds: kinds[0] });
  const [first, second] = kinds.map((kind) => {
    const less = counted(kind === 'item' ? 'coins' : 'compasses', discount);
    return t('arnak.effect.buy', { ...effect, kinds: kind, discount: less });
  });
  return second ? t('arnak.effect.either', { first, second }) : first;
}

/** An effect as part of a sentence. */
export function clause(effect: Effect): string {
  const say = (values = {}) => t(`arnak.effect.${effect.do}`, values);
  switch (effect.do) {
    case 'seq':
      return sequence(effect);
    case 'gain':
    case 'pack':
      return say({ amount: amountText(pieces(effect.amount)) });
    case 'travel':
      return say({ icons: amountText(effect.icons) });
    case 'lasting':
      return t(`arnak.effect.${effect.effect}`);
    case 'choice':
      return choice(effect);
    case 'trade':
    case 'pay-for':
      return say({ cost: amountText(pieces(effect.cost)), effect: nested(effect.effect) });
    case 'travel-for':
      return say({ cost: amountText(effect.cost), effect: nested(effect.effect) });
    case 'discard-for':
    case 'boon-for':
    case 'snack-for':
    case 'as-main-action':
    case 'once':
    case 'at-least':
      return say({ ...effect, effect: nested(effect.effect) });
    case 'if-alone':
      return say({ then: clause(effect.then), otherwise: clause(effect.otherwise) });
    case 'picks-by-row':
      return say({
        rows: plain(list(effect.rows.map(String))),
        options: plain(list(effect.options.map(nested), 'disjunction')),
      });
    case 'exile-from-row':
      return say({
        item: amountText(pieces(effect.for_item)),
        artifact: amountText(pieces(effect.for_artifact)),
      });
    case 'buy-and-exile':
      return say({ buy: purchase(effect) });
    case 'buy':
      return purchase(effect);
    case 'send': {
      const discount = [...effect.discount, ...pieces({ compasses: effect.compasses })];
      return say({ discount: amountText(discount) });
    }
    case 'activate':
      return t(`arnak.effect.activate-${effect.targets}`, {
        count: effect.count,
        cost: amountText(pieces(effect.level_2_cost)),
      });
    case 'research':
      if (effect.free_notebook) return t('arnak.effect.free-notebook');
      return say({ discount: amountText(pieces(effect.discount)) });
    case 'or-pass-for':
      return say({ free: clause(effect.free), passing: clause(effect.on_passing) });
    default:
      return say(effect);
  }
}

export function sentence(effect: Effect): string {
  return t('arnak.effect.sentence', { clause: capitalised(clause(effect)) });
}
