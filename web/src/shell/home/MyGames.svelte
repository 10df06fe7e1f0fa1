<!-- A person's tables: unfinished ones above the games on offer, finished ones below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Trophy from '~icons/lucide/trophy';
  import { attempt, problemText } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { importTable } from '../api/tables';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import { TableList } from './table-list.svelte';
  import TableRow from './TableRow.svelte';

  const REFRESH_MS = 20_000;

  let { children }: { children: Snippet } = $props();
  const [active, over] = [new TableList('active'), new TableList('over')];
  let everyone = $state(false);
  let fault = $state.raw<unknown>(null);

  function refresh(): void {
    Promise.all([active, over].map((list) => list.refresh(everyone))).then(
      () => (fault = null),
      (error) => (fault = error),
    );
  }

  $effect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

{#snippet section(list: TableList, title: string, name: string)}
  {#if list.tables.length || list.unreadable.length}
    <section class="v-stack" data-tables={name}>
      <h2>{title}</h2>
      <ul class="bare-list">
        {#each list.tables as table (table.id)}<li><TableRow {table} /></li>{/each}
      </ul>
      {#each list.unreadable as id (id)}<p class="fault">{t('home.unreadable', { id })}</p>{/each}
      {#if list.more}<Action run={() => list.extend(everyone)}>{t('home.more')}</Action>{/if}
    </section>
  {/if}
{/snippet}

{#if fault}<p class="fault" role="alert">{problemText(fault)}</p>{/if}
<!-- Waiting for the list keeps it from pushing a button away from under a finger. -->
{#if active.loaded || fault}
  {@render section(active, t('home.my-games'), 'active')}
  {@render children()}
  {@render section(over, t('home.finished'), 'over')}
  <div class="button-row">
    <a class="btn" href="/record"><Trophy />{t('record.title')}</a>
    <FileButton label={t('home.import')} onpick={(file) => attempt(() => importTable(file))} />
    {#if server.info.operator}
      <label class="check">
        <input type="checkbox" bind:checked={everyone} />{t('home.everyone')}
      </label>
    {/if}
  </div>
{/if}

<style>
  section {
    --gap: var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: var(--space-2) var(--space-5);
  }
  .button-row {
    justify-content: center;
  }
</style>
