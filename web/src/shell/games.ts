/** The games in `games/`, found by their file names. */
import { api, reply } from './api/client';
import type { GameBox, GameModule } from './game';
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
}

export function gameBox(game: string): GameBox | null {
  return boxes[`../games/${game}/box.ts`] ?? null;
}

export async function loadGame(name: string): Promise<LoadedGame> {
  const [module, catalogue] = await Promise.all([
    modules[`../games/${name}/index.ts`](),
    reply(api.GET('/api/v1/games/{game}/catalogue', { params: { path: { game: name } } })),
    language.addGame(name),
  ]);
  return { name, module, catalogue };
}
