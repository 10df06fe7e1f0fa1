/** Effects in words. */
import { list, plain, t } from '$shell/i18n';
import { pieces, type Effect } from '../effects';
import { amountText } from './names';

/** An effect as part of a sentence. */
export function clause(effect: Effect): string {
  const say = (values = {}) => t(`arnak.effect.${effect.do}`, values);
  switch (effect.do) {
    case 'seq':
      return effect.steps
        .map(clause)
        .reduce((first, then) => t('arnak.effect.seq', { first, then }));
    case 'gain':
      return say({ amount: amountText(pieces(effect.amount)) });
    case 'travel':
      return say({ icons: amountText(effect.icons) });
    case 'lasting':
      return t(`arnak.effect.${effect.effect}`);
    case 'choice':
      return say({
        picks: effect.picks,
        options: plain(list(effect.options.map(clause), 'disjunction')),
      });
    case 'trade':
      return say({ cost: amountText(pieces(effect.cost)), effect: clause(effect.effect) });
    case 'travel-for':
      return say({ cost: amountText(effect.cost), effect: clause(effect.effect) });
    case 'discard-for':
      return say({ effect: clause(effect.effect) });
    case 'buy':
      return t(effect.discount === 'free' ? 'arnak.effect.take' : 'arnak.effect.buy', {
        ...effect,
        kinds: effect.kinds.length > 1 ? 'either' : effect.kinds[0],
      });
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

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function sentence(effect: Effect): string {
  return t('arnak.effect.sentence', { clause: capitalised(clause(effect)) });
}
