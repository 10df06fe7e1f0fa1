<!-- The key to the icons, and every card and tile that matches the search. -->
<script lang="ts">
  import { matches, t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import { GLYPHS } from '../art/glyphs';
  import LeaderPortrait from '../art/LeaderPortrait.svelte';
  import AssistantTile from '../parts/AssistantTile.svelte';
  import Detail from '../parts/Detail.svelte';
  import GuardianTile from '../parts/GuardianTile.svelte';
  import RivalTileFace from '../parts/RivalTileFace.svelte';
  import Signs from '../parts/Signs.svelte';
  import SiteTile from '../parts/SiteTile.svelte';
  import { spoken } from '../text/about';
  import type { Catalogue, View } from '../types';
  import Caveats from './Caveats.svelte';
  import { referenceGroups } from './entries';

  interface Props {
    catalogue: Catalogue;
    expansions: Catalogue[];
    query: string;
    view?: View;
  }
  let { catalogue: own, expansions, query, view }: Props = $props();

  // At a table, only what is in that game.
  const catalogues = $derived(view ? [own] : [own, ...expansions]);
  const doubted = $derived(
    catalogues.find(({ unverified = {} }) => Object.keys(unverified).length),
  );

  const MARKS = { trade: '→', either: '/', discount: '−' };
  const key = $derived(
    [...Object.keys(GLYPHS), ...Object.keys(MARKS)].filter((name) =>
      matches(query, t('arnak.reference.key'), t(`arnak.key.${name}`)),
    ),
  );
  const all = $derived(referenceGroups(catalogues));
  const groups = $derived(
    all
      .map(([group, entries]) => {
        const title = t(`arnak.reference.${group}`);
        const found = entries.filter(({ id, about }) => matches(query, title, id, spoken(about)));
        return { group, title, found };
      })
      .filter(({ found }) => found.length),
  );
</script>

{#if key.length}
  <h2>{t('arnak.reference.key')}</h2>
  <ul class="key">
    {#each key as name (name)}
      <li>
        {#if name in GLYPHS}<Glyph {name} />{:else}<b>{MARKS[name as keyof typeof MARKS]}</b>{/if}
        {t(`arnak.key.${name}`)}
      </li>
    {/each}
  </ul>
{/if}
{#each groups as { group, title, found } (group)}
  <h2>{title}</h2>
  <ul>
    {#each found as { id, about, picture, catalogue, doubt } (id + doubt)}
      <li data-entry={id}>
        <Detail {about} {catalogue}>
          {#if picture?.kind === 'site'}
            <div class="tile"><SiteTile tile={picture.name} effect={picture.effect} /></div>
          {:else if picture?.kind === 'guardian'}
            <div class="tile"><GuardianTile {catalogue} name={id} /></div>
          {:else if picture?.kind === 'assistant'}
            <div class="sides">
              <AssistantTile {catalogue} name={id} /><AssistantTile {catalogue} name={id} gold />
            </div>
          {:else if picture?.kind === 'rival'}
            <div class="large"><RivalTileFace {catalogue} name={id} /></div>
          {:else if picture?.kind === 'leader'}
            <div class="portrait"><LeaderPortrait of={id} /></div>
          {:else if picture?.kind === 'signs'}
            <div class="signs"><Signs of={picture.signs} /></div>
          {/if}
        </Detail>
        {#if doubt}<span class="badge" data-unverified>{doubt}</span>{/if}
      </li>
    {/each}
  </ul>
{/each}
{#if doubted && !query}<div class="caveats"><Caveats catalogue={doubted} /></div>{/if}
{#if !key.length && !groups.length}<p class="muted">{t('arnak.reference.nothing')}</p>{/if}

<style>
  ul {
    --detail-size: 15px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-4);
    margin-block: var(--space-3) var(--space-5);
    padding: 0;
    list-style: none;
  }
  .key {
    --glyph: 28px;
    gap: var(--space-1) var(--space-4);
    font-size: var(--text-sm);
  }
  .key li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  b {
    flex: 0 0 28px;
    font-size: 20px;
    text-align: center;
  }
  .tile {
    width: 7em;
    height: 6.4em;
  }
  .sides {
    display: grid;
    grid-template: 4.6em / 4.2em 4.2em;
    gap: 4px;
  }
  .portrait {
    width: 5em;
    border-radius: var(--radius-sm);
  }
  .badge {
    margin-top: var(--space-1);
  }
  .caveats {
    display: grid;
    gap: var(--space-2);
    margin-bottom: var(--space-5);
    font-size: var(--text-sm);
  }
  .large {
    font-size: 22px;
  }
  .signs {
    --glyph: 24px;
    width: 5em;
  }
</style>
