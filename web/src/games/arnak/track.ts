/** A research track in one shape, whether or not the catalogue has the expansion's detail. */
import type { Options } from '$shell/game';
import type { Catalogue, FullSpace, FullTrack, Side, Token } from './types';

export interface Track extends Pick<FullTrack, 'spaces' | 'guardian_row'> {
  name: string;
  stacks: Record<string, Side['temple_stacks'][string] & { row: number }>;
}

export const trackName = (options: Options) => String(options.track ?? options.side ?? 'bird');

function spacesOf({ track, rows }: Side): Record<string, FullSpace> {
  const noRewards = {
    glass_reward: null,
    glass_points: 0,
    notebook_reward: null,
    notebook_points: 0,
  };
  return Object.fromEntries(
    Object.entries(track).map(([name, { row, cost, costs_idol, leads_to }]) => [
      name,
      {
        ...(rows[row] ?? noRewards),
        row,
        bridges: [{ cost, costs_idol, travel_cost: [], discard: false, side: null, from: [] }],
        glass_to: leads_to,
        notebook_to: leads_to.filter((to) => to !== 'temple'),
        bonus_face_down: false,
      },
    ]),
  );
}

export function trackOf({ sides, tracks }: Catalogue, name: string): Track {
  // A track of the expansion covers that of either side.
  const side = sides[name] ?? sides.bird;
  const full = tracks?.[name];
  const stacks = Object.entries(side.temple_stacks).map(([stack, printed]) => [
    stack,
    { ...printed, row: full?.temple_rows[stack] ?? side.track.temple.row },
  ]);
  return {
    name,
    spaces: full?.spaces ?? spacesOf(side),
    guardian_row: full?.guardian_row ?? null,
    stacks: Object.fromEntries(stacks),
  };
}

/** The tokens for which some stair leads to the space. */
export function tokensFor({ spaces }: Track, space: string): Token[] {
  return (['glass', 'notebook'] as const).filter((token) =>
    Object.values(spaces).some((from) => from[`${token}_to`].includes(space)),
  );
}
