<script lang="ts">
  import type { GameInfo } from '../api/types';
  import { route } from '../router.svelte';
  import Await from '../site/Await.svelte';
  import Editor from './Editor.svelte';
  import { openDraft } from './opening';

  let { game }: { game: GameInfo } = $props();
</script>

{#key route.url}
  <Await load={() => openDraft(game)}>
    {#snippet children(draft)}<Editor {game} {draft} />{/snippet}
  </Await>
{/key}
