<!-- Some tables under a heading; nothing at all if there are none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableInfo } from '../api/types';
  import { t } from '../i18n';
  import Action from '../widgets/Action.svelte';
  import type { TableList } from './table-list.svelte';
  import TableRow from './TableRow.svelte';

  interface Props {
    name: string;
    title: string;
    tables: TableInfo[];
    /** The list that ends with this section. */
    list?: TableList;
    /** Buttons under each table. */
    actions?: Snippet<[TableInfo]>;
    ondeleted?: () => void;
  }

  let { name, title, tables, list, actions, ondeleted }: Props = $props();
</script>

{#if tables.length || list?.unreadable.length || list?.more}
  <section class="v-stack" data-tables={name}>
    <h2>{title}</h2>
    <ul class="bare-list">
      {#each tables as table (table.id)}<li><TableRow {table} {actions} {ondeleted} /></li>{/each}
    </ul>
    {#each list?.unreadable ?? [] as id (id)}<p class="fault">
        {t('home.unreadable', { id })}
      </p>{/each}
    {#if list?.more}<Action run={() => list.extend()}>{t('home.more')}</Action>{/if}
  </section>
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
</style>
