/** A place on the island in words, as it stands now. */
import { t } from '$shell/i18n';
import { pieces, type Effect } from '../effects';
import type { Tabletop } from '../play/tabletop.svelte';
import { about, type About } from '../text/about';
import { amountText, placeName, tileName } from '../text/names';
import { clause, sentence } from '../text/words';
import type { View } from '../types';

export const hasSnack = ({ players }: View, site: string) =>
  players.some(({ pieces }) => pieces?.snacks?.some((snack) => snack.site === site));

/** What a camp or a discovered site gives. */
export function siteEffect({ view, catalogue }: Tabletop, site: string): Effect | undefined {
  const { tile } = view.sites[site];
  if (tile) return catalogue.site_tiles[tile];
  return catalogue.camps[String(view.options.arrowhead_camp)][site];
}

export function aboutSite(table: Tabletop, site: string, index: number): About {
  const { tile, idol, idol_count, spaces } = table.view.sites[site];
  const { level, compasses, travel } = table.side.sites[site];
  const effect = siteEffect(table, site);
  const occupant = spaces[index];
  const cost = amountText([...pieces(effect ? {} : { compasses }), ...travel[index]]);
  const title = t('arnak.about.site', {
    place: placeName(site),
    name: tile ? tileName(tile) : '',
    kind: tile ? 'tile' : index ? 'second' : 'plain',
  });
  return about(
    title,
    effect ? sentence(effect) : t('arnak.about.undiscovered', { level }),
    idol &&
      t('arnak.about.idols', { n: idol_count, reward: clause(table.catalogue.rewards[idol]) }),
    occupant === null && t(effect ? 'arnak.about.dig' : 'arnak.about.discover', { cost }),
    hasSnack(table.view, site) && t('arnak.about.has-snack'),
    occupant === 'blocked' && t('arnak.reason.space-blocked'),
    typeof occupant === 'number' &&
      t('arnak.about.occupied', { who: table.players[occupant].name }),
  );
}
