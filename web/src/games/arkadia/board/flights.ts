/** Seals, gold, cards and workers crossing the table to whoever gets them. */
import { fly } from '$shell/widgets';
import type { Event } from '../types';

const STAGGER_MS = 110;
const MOST_AT_ONCE = 5;

export function flyEvents(events: Event[], viewer: number | null): void {
  // The first of these that is on show: the viewer's own place, a player's panel, or their tab.
  const home = (seat: number, own: string) =>
    seat === viewer ? `${own}, [data-tab=hand]` : `[data-glide="seat-${seat}"]`;
  let delay = 0;
  const send = (model: string, from: string, to: string, count = 1) => {
    for (let sent = 0; sent < Math.min(count, MOST_AT_ONCE); sent++) {
      fly(`[data-model=${model}] svg`, from, to, delay);
      delay += STAGGER_MS;
    }
  };

  for (const event of events) {
    const colour = 'colour' in event ? event.colour : '';
    const seal = `[data-seal=${colour}]`;
    if (event.type === 'payout') {
      const building = `[data-building="${event.id}"]`;
      event.seals.forEach((count, seat) => send(colour, building, home(seat, seal), count));
    } else if (event.type === 'build') {
      const to = home(event.seat, '[data-crew=neutral]');
      send('neutral', `[data-building="${event.id}"]`, to, event.camps.length);
    } else if (event.type === 'draw') {
      const from = `[data-slot="${event.source === 'deck' ? 'deck' : event.slot}"], [data-tab=supply]`;
      send('card', from, home(event.seat, '[data-hand]'));
    } else if (event.type === 'banner') {
      const to = home(event.seat, '[data-crew=worker]');
      send(`worker-${event.seat}`, '[data-lot]', to, event.workers);
    } else if (event.type === 'sell') {
      send(colour, home(event.seat, seal), '[data-lot]', event.count);
      send('gold', '[data-lot]', home(event.seat, '[data-coin]'), event.gold);
    }
  }
}
