<!-- The club's players, with a search by name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, reply } from '../api/client';
  import { server } from '../api/server.svelte';
  import type { ListedPlayer } from '../api/types';
  import { t } from '../i18n';
  import Fault from '../widgets/Fault.svelte';

  const PAGE = 50;
  const TYPING_PAUSE_MS = 200;

  interface Props {
    /** Ids to leave out. */
    without?: (string | null | undefined)[];
    row: Snippet<[ListedPlayer]>;
  }

  let { without = [], row }: Props = $props();
  let search = $state('');
  let pages = $state(1);
  let found = $state.raw<{ players: ListedPlayer[]; more: boolean } | null>(null);
  let fault = $state.raw<unknown>(null);
  const shown = $derived(found?.players.filter(({ id }) => !without.includes(id)) ?? []);

  $effect(() => {
    const queries = Array.from({ length: pages }, (_, page) => ({
      search,
      offset: page * PAGE,
      limit: PAGE,
    }));
    let current = true;
    const read = async () => {
      const replies = await Promise.all(
        queries.map((query) => reply(api.GET('/api/v1/players', { params: { query } }))),
      );
      if (!current) return;
      found = { players: replies.flatMap((each) => each.players), more: replies.at(-1)!.more };
      fault = null;
    };
    const pause = search ? TYPING_PAUSE_MS : 0;
    const timer = setTimeout(() => read().catch((error) => (fault = error)), pause);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
</script>

<div class="v-stack" data-players>
  <input
    class="input"
    type="search"
    aria-label={t('club.search')}
    placeholder={t('club.search')}
    maxlength={server.info.limits.name}
    bind:value={search}
  />
  <Fault error={fault} />
  <ul class="bare-list">
    {#each shown as player, index (`${index} ${player.id}`)}<li>{@render row(player)}</li>{/each}
  </ul>
  {#if found && !shown.length}
    <p class="muted" role="status">{t(search ? 'club.no-match' : 'club.nobody')}</p>
  {/if}
  {#if found?.more}
    <button type="button" class="btn" onclick={() => (pages += 1)}>{t('home.more')}</button>
  {/if}
</div>

<style>
  div {
    --gap: var(--space-2);
  }
  li:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }
</style>
