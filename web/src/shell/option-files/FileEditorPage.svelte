<!-- The page on which a game's file, such as Arkadia's layout, is drawn. -->
<script lang="ts">
  import { Refusal } from '../api/client';
  import type { GameInfo } from '../api/types';
  import type { FileEditor } from '../game';
  import { loadGame } from '../games';
  import { isFile } from '../options';
  import Await from '../page/Await.svelte';
  import FileDesk from './FileDesk.svelte';
  import { Shelf } from './shelf.svelte';

  let { game }: { game: GameInfo } = $props();
  const editors = import.meta.glob<FileEditor>('../../games/*/file-editor/index.ts', {
    import: 'default',
  });

  async function load() {
    const option = game.options.find(isFile)?.name;
    if (!option) throw new Refusal('not-found');
    const [editor, shelf] = await Promise.all([
      editors[`../../games/${game.name}/file-editor/index.ts`](),
      new Shelf(game.name, option).load(),
      loadGame(game.name),
    ]);
    return { option, editor, shelf };
  }
</script>

<Await {load}>
  {#snippet children(loaded)}<FileDesk {game} {...loaded} />{/snippet}
</Await>
