/** The games in `games/`, found by their file names. */
import { api, reply } from './api/client';
import type { TableInfo } from './api/types';
import type { GameBox, GameModule, Options } from './game';
import { language } from './i18n';

const boxes = import.meta.glob<GameBox | null>('../games/*/box.ts', {
  eager: true,
  import: 'default',
});
const modules = import.meta.glob<GameModule>('../games/*/index.ts', { import: 'default' });

export interface LoadedGame {
  name: string;
  module: GameModule;
  catalogue: unknown;
  /** The catalogue of the game out of the box, whatever the table. */
  plain: unknown;
}

export function gameBox(game: string): GameBox | null {
  return boxes[`../games/${game}/box.ts`] ?? null;
}

/** The components of the game out of the box, or of one with these options. */
export function fetchCatalogue(
  game: string,
  body?: { players: number; options: Options },
): Promise<unknown> {
  const params = { path: { game } };
  const address = '/api/v1/games/{game}/catalogue';
  return reply(body ? api.POST(address, { params, body }) : api.GET(address, { params }));
}

export async function loadGameAt({
  game,
  options: given,
  seats,
}: Pick<TableInfo, 'game' | 'options' | 'seats'>): Promise<LoadedGame> {
  const loaded = await loadGame(game);
  const options = given as Options;
  if (!loaded.module.hasOwnCatalogue?.(options)) return loaded;
  return { ...loaded, catalogue: await fetchCatalogue(game, { players: seats.length, options }) };
}

export async function loadGame(name: string): Promise<LoadedGame> {
  const [module, catalogue] = await Promise.all([
    modules[`../games/${name}/index.ts`](),
    fetchCatalogue(name),
    language.addGame(name),
  ]);
  return { name, module, catalogue, plain: catalogue };
}
