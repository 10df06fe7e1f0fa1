<!-- Loads a table and its game for one of the pages about it. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { api, atTable, reply } from '../api/client';
  import type { TableInfo } from '../api/types';
  import { loadGameAt, type LoadedGame } from '../games';
  import Await from '../page/Await.svelte';

  let { id, Page }: { id: string; Page: Component<{ table: TableInfo; game: LoadedGame }> } =
    $props();

  async function load() {
    const params = { ...atTable(id), query: { recent: 0 } };
    const { table } = await reply(api.GET('/api/v1/tables/{table_id}', { params }));
    return { table, game: await loadGameAt(table) };
  }
</script>

<Await {load}>
  {#snippet children({ table, game })}<Page {table} {game} />{/snippet}
</Await>
