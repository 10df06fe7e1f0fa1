<!-- The map and the buildings of a layout. The engine reads the file after every change. -->
<script lang="ts">
  import Add from '~icons/lucide/plus';
  import { isRefusal } from '$shell/api/client';
  import { problemText } from '$shell/api/problems';
  import { hasMessage, t, type Values } from '$shell/i18n';
  import type { Catalogue } from '../types';
  import BuildingEditor from './BuildingEditor.svelte';
  import { catalogueOf, linesOf, write, type Drawing } from './drawing';
  import MapEditor from './MapEditor.svelte';

  let { drawing = $bindable(), oncheck }: { drawing: Drawing; oncheck: (sound: boolean) => void } =
    $props();
  const PAUSE_MS = 150;

  let read = $state.raw<Catalogue>();
  let limits = $state.raw<Catalogue['limits']>();
  let fault = $state.raw<{ part: string | number; text: string } | null>(null);
  const cards = $derived(drawing.buildings.flatMap((each) => Object.values(each.cards)));

  function explain(error: unknown): NonNullable<typeof fault> {
    const values = (isRefusal(error, 'bad-option') ? error.values : {}) as Values;
    const key = `arkadia.file-editor.fault.${values.code}`;
    const part = linesOf(drawing)[Number(values.line) - 1]?.part ?? 'map';
    return { part, text: hasMessage(key) ? t(key, values) : problemText(error) };
  }

  void catalogueOf(null).then(
    (ours) => (limits = ours.limits),
    (error) => (fault = explain(error)),
  );

  $effect(() => {
    const text = write(drawing);
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await catalogueOf(text).catch((error) => ({ error }));
      if (!current) return;
      [read, fault] = 'error' in answer ? [undefined, explain(answer.error)] : [answer, null];
      oncheck(!('error' in answer && isRefusal(answer.error, 'bad-option')));
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  function add(): void {
    const named = (number: number) => t('arkadia.file-editor.new-name', { number });
    let number = drawing.buildings.length + 1;
    while (drawing.buildings.some(({ name }) => name.replaceAll('-', ' ') === named(number)))
      number++;
    const cards = { red: 1, olive: 1, black: 1, silver: 1 };
    drawing.buildings.push({ name: named(number), squares: ['a1'], cards });
  }
</script>

{#snippet faultAt(part: string | number)}
  {#if fault?.part === part}
    <p class="fault" role="alert" tabindex="-1" data-file-fault>{fault.text}</p>
  {/if}
{/snippet}

{#if limits}
  <section class="panel v-stack">
    <h2>{t('arkadia.file-editor.map')}</h2>
    <MapEditor bind:drawing {limits} lots={read?.lots.length} />
    {@render faultAt('map')}
  </section>
  <section class="v-stack">
    <h2>{t('arkadia.editor.buildings')}</h2>
    <p class="muted">
      {t('arkadia.file-editor.buildings', { count: cards.reduce((sum, each) => sum + each, 0) })}
    </p>
    {@render faultAt('cards')}
    <ul class="bare-list">
      {#each drawing.buildings as building, at (building)}
        <li class={['panel v-stack', { faulty: fault?.part === at }]} data-building={at}>
          <BuildingEditor
            bind:building={drawing.buildings[at]}
            {limits}
            onremove={() => drawing.buildings.splice(at, 1)}
          />
          {@render faultAt(at)}
        </li>
      {/each}
    </ul>
    {#if drawing.buildings.length < limits.shapes}
      <div>
        <button class="btn" data-action="add-building" onclick={add}>
          <Add />{t('arkadia.file-editor.add')}
        </button>
      </div>
    {/if}
  </section>
{:else}
  {@render faultAt('map')}
{/if}

<style>
  section {
    --gap: var(--space-2);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
    gap: var(--space-3);
  }
  li {
    padding: var(--space-3);
  }
  .faulty {
    border-color: var(--danger);
    box-shadow: 0 0 0 1px var(--danger);
  }
</style>
