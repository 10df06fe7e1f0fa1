/** The position that the editor's address asks for, or else a new game. */
import { api, Refusal, reply } from '../api/client';
import type { GameInfo } from '../api/types';
import { t } from '../i18n';
import { usualFiles } from '../option-files/shelf.svelte';
import { spotInAddress } from '../scratch/spot';
import { toast } from '../widgets/popups.svelte';
import type { GameEditor } from './contract';
import { Draft, type SetupSource } from './draft.svelte';

const editors = import.meta.glob<GameEditor>('../../games/*/editor/index.ts', {
  import: 'default',
});

async function sourceFor(game: GameInfo, editor: GameEditor): Promise<SetupSource> {
  const spot = await spotInAddress();
  const fresh = { kind: 'setup', seed: String(Math.floor(Math.random() * 1e9)) } as const;
  if (!spot) {
    const players = Math.max(2, game.min_players);
    const setup = editor.blank(players) as SetupSource['setup'];
    return { ...fresh, game: game.name, players, options: await usualFiles(game), setup };
  }
  const { source, moves } = spot;
  if (source.kind === 'setup' && !moves.length && editor.reads(source.setup ?? {})) return source;
  const { exact, ...found } = await reply(
    api.POST('/api/v1/editor/setup', { body: { source, moves } }),
  );
  if (!exact) toast(t('editor.not-exact'));
  return { ...fresh, ...found };
}

export async function openDraft(game: GameInfo): Promise<Draft> {
  const editor = await editors[`../../games/${game.name}/editor/index.ts`]();
  const source = await sourceFor(game, editor);
  if (source.game !== game.name) throw new Refusal('bad-position-link');
  return Draft.open(editor, source);
}
