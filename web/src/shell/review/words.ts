/** A review's findings in words. */
import { planText, stepsText } from '../advice/plans';
import { amountText, percentText, sentence, whyText, type Game } from '../advice/why';
import type { Cost } from '../api/types';
import { oneDecimal, withMinus } from '../format';
import type { GameContext } from '../game';
import { t, type RichText } from '../i18n';
import type { Measure, Mistake } from './review';

/** A round, or whatever a game without rounds is divided into. */
export const stageText = (game: string, round: number): string => t(`${game}.why.stage`, { round });

export const stepText = (game: string, step: number, round: number): string =>
  t('review.turn', { number: step + 1, stage: stageText(game, round) });

/** A figure that is already in the unit shown. */
export const figureText = (value: number, measure: Measure): string =>
  measure === 'points' ? oneDecimal(value) : `${withMinus(Math.round(value) || 0)}%`;

export function changeText(value: number, measure: Measure): string {
  const text = figureText(value, measure);
  return /^\d/.test(text) && /[1-9]/.test(text) ? `+${text}` : text;
}

/** What a plan gave up, each part with its unit. */
export function costParts(game: string, { lead, points, win_chance }: Cost): string[] {
  const lost = (amount: number) => amountText(game, changeText(-amount, 'points'));
  const chance = win_chance >= 0.005 ? `−${percentText(win_chance)}` : null;
  return [
    t('review.cost.lead', { amount: lost(lead) }),
    t('review.cost.own', { amount: lost(points) }),
    ...(chance ? [t('review.cost.chance', { chance })] : []),
  ];
}

export function mistakeWords(
  game: Game,
  { seat, before, played, better }: Mistake,
  readers: GameContext<unknown>,
  /** What to call the plan that was played. */
  alternative = t('why.played-plan', { name: readers.players[seat].name }),
): { first: RichText | null; played: RichText; better: RichText; because: RichText[] } {
  const context = { ...readers, seat };
  const rivals = { plan: t('why.better-plan'), alternative };
  return {
    first: before.length ? sentence(stepsText(game.module, before, context)) : null,
    played: sentence(planText(game.module, played, context)),
    better: sentence(planText(game.module, better, context)),
    because: whyText(game, better.reasons ?? [], rivals, context),
  };
}
