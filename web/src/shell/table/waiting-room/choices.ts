import type { GameInfo, OptionInfo, TableInfo } from '../../api/types';

/** The options that each seat of this table can still choose for itself. */
export function openChoices(game: GameInfo, table: TableInfo): OptionInfo[] {
  const undealt = table.status === 'waiting' && [null, 'seed'].includes(table.known_deal ?? null);
  return game.options.filter(({ name, per_seat }) => undealt && per_seat && table.options[name]);
}
