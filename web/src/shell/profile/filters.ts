/** The profile's filters, which are kept in the address. */
import type { OpponentRecord } from '../api/types';
import { server } from '../api/server.svelte';
import { t } from '../i18n';
import { sameName, tagOf } from '../players';
import { queryValue } from '../router.svelte';
import { instants } from '../standings/period';

export const FILTERS = ['opponent', 'players', 'result', 'rated', 'from', 'to'];
export const RESULTS = ['win', 'tie', 'loss'] as const;

export function filterQuery(game: string) {
  return {
    game,
    opponent: queryValue('opponent') || undefined,
    players: Number(queryValue('players')) || undefined,
    result: RESULTS.find((result) => result === queryValue('result')),
    rated: queryValue('rated') ? queryValue('rated') === 'true' : undefined,
    ...instants({ from: queryValue('from'), to: queryValue('to') }),
  };
}

/** People as the server sorted them, then bots from the weakest up, each with a label. */
export function labelled(opponents: OpponentRecord[]) {
  const level = ({ bot }: OpponentRecord) => server.info.bots.indexOf(bot ?? '');
  return [...opponents]
    .sort((one, other) => level(one) - level(other))
    .map((opponent) => ({ ...opponent, label: labelOf(opponent, opponents) }));
}

function labelOf({ id, bot, name }: OpponentRecord, all: OpponentRecord[]): string {
  if (bot) return t('player.bot', { level: t(`bot.${bot}`) });
  const [kind, player] = id.split(':');
  const shared = all.some((x) => x.id !== id && !x.bot && sameName(x.name ?? '', name ?? ''));
  return (
    (name ?? t('standings.unnamed')) + (shared && kind === 'player' ? ` #${tagOf(player)}` : '')
  );
}
