import type { Fault, GameEditor } from '$shell/editor/contract';
import { cardName, placeName } from '../text/names';
import type { Catalogue, View } from '../types';
import { boardPlaces } from './boards';
import { islandPlaces } from './island';
import { gamePlace, marketPlaces } from './market';
import { blank, holders, type ArnakDraft, type Setup } from './setup';
import { templePlaces } from './temple';

/** A place's id is the path of its part of the set-up, so the longest that begins `at` is meant. */
function explain(draft: ArnakDraft, { at, card }: Fault) {
  const seat = at.startsWith('rival') ? 1 : Number(/^players\[(\d)/.exec(at)?.[1] ?? 0);
  const lastSent = at.endsWith('.spaces') && holders(draft.setup)[seat].spaces?.at(-1);
  const path = lastSent
    ? `sites.${lastSent.split(' ')[0]}`
    : at.replace(/unknown\.(items|artifacts)/, 'owned');
  const [place = 'game'] = draft
    .places()
    .map(({ id }) => id)
    .filter((id) => path.startsWith(id) && /^($|[.[])/.test(path.slice(id.length)))
    .sort((a, b) => b.length - a.length);
  const site = /^sites\.([\w-]+)/.exec(at)?.[1];
  const values = {
    who: draft.players[seat].name,
    site: site && placeName(site),
    card: card && cardName(String(card)),
  };
  return { place, values };
}

export default {
  blank,
  reads: (setup) =>
    Object.keys(blank(2)).every((key) => key in setup) &&
    !Array.isArray((setup.supply as unknown[])[0]),
  start: (draft) => ({
    places: () => [
      gamePlace(draft),
      ...marketPlaces(draft),
      ...islandPlaces(draft),
      ...templePlaces(draft),
      ...boardPlaces(draft),
    ],
    explain: (fault) => explain(draft, fault),
  }),
} satisfies GameEditor<Setup, View, Catalogue>;
