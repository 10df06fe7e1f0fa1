/** What crosses the table for each event. Places are CSS selectors. */
import { pieces } from '../effects';
import type { ArnakEvent, View } from '../types';

export interface Flight {
  what: string;
  from: string;
  to: string;
}

const MARKET = '[data-area="market"]';
const EXILE = '[data-action="exile-piles"]';
const place = (site?: string) => `[data-place="${site}"]`;
const thing = (id: string) => `[data-thing="${id}"]`;
const held = (seat: number, what: string) => `[data-owner="${seat}"] [data-held="${what}"]`;

/** The part of the table that an event is about: where the gains after it come from. */
function sceneOf({ type, site, where, seat, assistant }: ArnakEvent): string | undefined {
  if (site) return place(site);
  if (type === 'research' || type === 'bonus') return thing(`track:${where}`);
  if (type === 'temple-tile') return thing(`stack:${where}`);
  if (type === 'buy') return '[data-gap]';
  if (type === 'assistant' || type === 'borrow') return `[data-glide="${assistant}"]`;
  if (['specialist', 'eagle', 'ritual'].includes(type)) return held(seat!, 'leader');
  if (type === 'play') return held(seat!, 'played');
  return type === 'idol' || type === 'boon' ? held(seat!, 'idol') : undefined;
}

/** `source` is whose effect or payment was pending before the events. */
export function flightsOf(events: ArnakEvent[], rival: number, source?: View['source']): Flight[] {
  const paidFor = source?.kind === 'site' ? place(source.name) : undefined;
  let scene = paidFor ?? events.map(sceneOf).find(Boolean) ?? '[data-prompt]';
  return events.flatMap((event): Flight[] => {
    scene = sceneOf(event) ?? scene;
    const mine = (what: string) => held(event.seat ?? rival, what);
    const taken = (what: string, into = what) => ({ what, from: scene, to: mine(into) });
    switch (event.type) {
      case 'gain':
        return pieces(event.amount!).map((what) => taken(what));
      case 'pay':
        return pieces(event.amount!).map((what) => ({ what, from: mine(what), to: scene }));
      case 'pack':
        return pieces(event.amount!).map((what) => taken(what, 'leader'));
      case 'ritual-pile':
        return [{ what: 'fear', from: mine('played'), to: mine('leader') }];
      case 'idols':
        return Array.from({ length: event.count! }, () => taken('idol'));
      case 'temple-tile':
        return [taken('temple', 'score')];
      case 'buy':
        return [taken(event.card!, event.where === 'play' ? 'played' : 'deck')];
      case 'fear':
        return [{ what: 'fear', from: '[data-area="island"]', to: mine('played') }];
      case 'exile':
        return [{ what: event.card!, from: mine('played'), to: EXILE }];
      case 'row-exile':
        return [{ what: event.card!, from: MARKET, to: EXILE }];
      case 'rival':
        if (event.did === 'card') return [{ what: event.target!, from: MARKET, to: mine('deck') }];
        if (event.did !== 'discover') return [];
        return [{ what: 'idol', from: place(event.target), to: mine('idol') }];
      default:
        return [];
    }
  });
}

export function journeysHome(view: View): Flight[] {
  return Object.entries(view.sites).flatMap(([site, { spaces }]) =>
    spaces
      .filter((seat) => typeof seat === 'number')
      .map((seat) => ({
        what: `archaeologist ${seat}`,
        from: place(site),
        to: `[data-glide="home ${seat}"]`,
      })),
  );
}
