<script lang="ts">
  import type { GameInfo } from '../api/types';
  import Await from '../page/Await.svelte';
  import { route } from '../router.svelte';
  import Editor from './Editor.svelte';
  import { openDraft } from './opening';

  let { game }: { game: GameInfo } = $props();
</script>

{#key route.url}
  <Await load={() => openDraft(game)}>
    {#snippet children(draft)}<Editor {game} {draft} />{/snippet}
  </Await>
{/key}
