<!-- The chances of the next hand, and the cards and tiles that have not been seen. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Choice from '$shell/widgets/Choice.svelte';
  import CardList from '../parts/CardList.svelte';
  import Detail from '../parts/Detail.svelte';
  import GuardianTile from '../parts/GuardianTile.svelte';
  import SiteTile from '../parts/SiteTile.svelte';
  import { about, aboutGuardian } from '../text/about';
  import { tileName } from '../text/names';
  import { sentence } from '../text/words';
  import type { Context } from '../types';

  interface Aid {
    unseen: Record<'items' | 'artifacts' | 'level_1' | 'level_2' | 'guardians', string[]>;
    next_hand: { card: string; copies: number; chance: number }[] | null;
  }

  const TABS = ['hand', 'items', 'artifacts', 'sites', 'guardians'] as const;
  const TILES = { sites: ['level_1', 'level_2'], guardians: ['guardians'] } as const;

  let { aid, context }: { aid: Aid; context: Context } = $props();
  const { catalogue } = $derived(context);
  const tabs = $derived(TABS.slice(aid.next_hand ? 0 : 1));
  let chosen = $state<(typeof TABS)[number]>('hand');
  const tab = $derived(tabs.includes(chosen) ? chosen : tabs[0]);

  const heading = (kind: keyof Aid['unseen']) =>
    t(`arnak.memory.unseen.${kind}`, { n: aid.unseen[kind].length });
  const cheapestFirst = (cards: string[]) =>
    [...cards].sort((a, b) => catalogue.cards[a].cost - catalogue.cards[b].cost);

  function chanceOf(card: string): string {
    const { chance, copies } = aid.next_hand!.find((each) => each.card === card)!;
    return t('arnak.memory.chance', { chance, copies });
  }
</script>

<Choice
  label={t('arnak.memory.show')}
  values={tabs}
  text={(name) => t(`arnak.memory.tab.${name}`)}
  bind:value={() => tab, (name) => (chosen = name)}
/>
<div>
  {#if tab === 'hand'}
    {const cards = $derived(aid.next_hand!.map(({ card }) => card))}
    <CardList {catalogue} title={t('arnak.memory.hand')} {cards} caption={chanceOf} />
  {:else if tab === 'items' || tab === 'artifacts'}
    <CardList {catalogue} title={heading(tab)} cards={cheapestFirst(aid.unseen[tab])} />
  {:else}
    {#each TILES[tab] as kind (kind)}
      <h3>{heading(kind)}</h3>
      <ul class="bare-list">
        {#each aid.unseen[kind] as name (name)}
          <li data-entry={name}>
            {#if kind === 'guardians'}
              <Detail about={aboutGuardian(catalogue, name)} {catalogue}>
                <div class="tile"><GuardianTile {catalogue} {name} /></div>
              </Detail>
            {:else}
              {const effect = $derived(catalogue.site_tiles[name])}
              <Detail about={about(tileName(name), sentence(effect))} {catalogue}>
                <div class="tile"><SiteTile tile={name} {effect} /></div>
              </Detail>
            {/if}
          </li>
        {/each}
      </ul>
    {/each}
  {/if}
  <p class="muted">{t(tab === 'hand' ? 'arnak.memory.if' : 'arnak.memory.no-order')}</p>
</div>

<style>
  ul {
    --detail-size: 13px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3);
    margin-block: var(--space-2) var(--space-4);
  }
  .tile {
    width: 7em;
    height: 6.4em;
  }
</style>
