import type { ChatLine, TableInfo } from '../../api/types';
import type { Player } from '../../game';
import { t } from '../../i18n';

/** Who said a line. It is not put in the mouth of whoever has taken the seat since. */
export function speaker({ seat, at }: ChatLine, table: TableInfo, players: Player[]): Player {
  const left = at < (table.seats[seat].vacated ?? 0);
  return left ? { ...players[seat], name: t('player.former') } : players[seat];
}
