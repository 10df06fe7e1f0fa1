import { me } from '../account/me.svelte';
import { api, reply } from '../api/client';
import type { Standing } from '../api/types';
import { club } from '../club/club.svelte';

/** Players with the same rating share a rank. `players` come best first. */
export function rankOf({ rating }: Standing, players: Standing[]): number {
  return 1 + players.findIndex((each) => each.rating === rating);
}

/** Where this player stands over all time; `null` with no rated game, or outside a closed club. */
export async function ownStanding(game: string) {
  if (!(await club.refresh()).admitted) return null;
  const { players } = await reply(api.GET('/api/v1/standings', { params: { query: { game } } }));
  const own = players.find(({ id }) => id === me.id);
  return own ? { rating: own.rating, place: rankOf(own, players), count: players.length } : null;
}
