import type { TableInfo } from '../../api/types';
import type { Player } from '../../game';
import { list, rich, t, type RichText } from '../../i18n';

/** How a game ended, in a few words. */
export function outcomeText({ result, you, status }: TableInfo, players: Player[]): RichText {
  if (status === 'abandoned' || !result?.winners.length) return t('outcome.abandoned');
  const { winners } = result;
  if (winners.length === 1 && you.seats.length === 1 && you.seats[0] === winners[0])
    return t('outcome.you-win');
  return winnersText(winners, players);
}

export function winnersText(winners: number[], players: Player[]): RichText {
  return rich('outcome.winners', {
    count: winners.length,
    who: list(winners.map((index) => ({ player: players[index] }))),
  });
}
