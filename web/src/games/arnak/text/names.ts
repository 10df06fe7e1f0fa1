/** What things are called. */
import { list, plain, t } from '$shell/i18n';
import { tally } from '../effects';

/** The two Funding cards, like the two Exploration cards, differ only in their travel icon. */
export const cardFace = (card: string) => card.replace(/^(funding|exploration)-.*/, '$1');

export const cardName = (card: string) => t(`arnak.card.${cardFace(card)}`);
export const assistantName = (assistant: string) => t(`arnak.assistant.${assistant}`);
export const guardianName = (guardian: string) => t(`arnak.guardian.${guardian}`);
export const leaderName = (leader: string) => t(`arnak.option.leaders.value.${leader}`);
export const tileName = (tile: string) => t(`arnak.site.${tile}`);

export function placeName(site: string): string {
  const [row, column] = site.split('-');
  if (site === 'track') return t('arnak.place.track');
  if (row === 'camp') return tileName(site);
  return t(`arnak.place.${row}`, { letter: column.toUpperCase() });
}

export const counted = (name: string, n: number) => t(`arnak.count.${name}`, { n });

/** "2 coins and 1 car", from one name for each piece or icon. */
export function amountText(names: string[]): string {
  return plain(list(tally(names).map(([name, n]) => counted(name, n))));
}
