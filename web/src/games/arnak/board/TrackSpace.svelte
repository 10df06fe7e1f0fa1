<!-- One space of the research track: its cost, its bonus tiles and the tokens on it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Piece from '../art/Piece.svelte';
  import Points from '../parts/Points.svelte';
  import RewardTile from '../parts/RewardTile.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutTrackSpace } from '../text/about';
  import { trackCost } from '../text/signs';
  import { clause } from '../text/words';
  import { tokensOn } from './tokens';
  import Tokens from './Tokens.svelte';

  let { space }: { space: string } = $props();

  const table = getTabletop();
  const { view, side, catalogue, players } = $derived(table);
  const bonuses = $derived(table.bonusesOn(space));
  const tokens = $derived(tokensOn(view, space));
  const printed = $derived(aboutTrackSpace(side, space));
  const words = $derived(
    about(
      printed.title,
      ...printed.lines,
      ...bonuses.map((bonus) => t('arnak.about.has-bonus', { effect: clause(bonus) })),
      space === 'temple' && t('arnak.about.hidden-bonus', { n: view.temple.bonus_count }),
      ...tokens.map(({ token, seat }) =>
        t('arnak.about.token', { token, who: players[seat].name }),
      ),
    ),
  );
  // A click is taken as a try with the notebook only where the glass is not next to the space.
  const tried = $derived.by(() => {
    const reaches = (from: string) => side.track[from].leads_to.includes(space);
    return reaches(table.board.notebook) && !reaches(table.board.glass) ? 'notebook' : 'glass';
  });
</script>

<Thing id="track:{space}" about={words} attempt="research {tried} {space}">
  <span class={['slab', { gate: space === 'temple', bridge: side.track[space].costs_idol }]}>
    <span class="cost"><Signs of={trackCost(side.track[space])} /></span>
    {#if space === 'temple'}
      <span class="places">
        {#each catalogue.temple_place_points.slice(0, players.length) as points, place (place)}
          {const seat = $derived(view.temple.arrivals[place])}
          <span>
            <Points n={points} />
            {#if seat !== undefined}
              <Piece kind="glass" player={players[seat]} glide="glass {seat}" />
            {/if}
          </span>
        {/each}
      </span>
      <span class="bonuses"><span class="hidden">{view.temple.bonus_count}</span></span>
    {:else}
      <span class="name">{space}</span><span class="bonuses">
        {#each bonuses as effect, index (index)}<RewardTile {effect} />{/each}
      </span>
      {#if tokens.length}<span class="standing"><Tokens {space} /></span>{/if}
    {/if}
  </span>
</Thing>

<style>
  .slab {
    --glyph: 1.3em;
    --signs-wrap: nowrap;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0 0.2em;
    border: 1px solid var(--joint);
    border-radius: var(--corner);
    background: linear-gradient(var(--slab-light), var(--slab));
    box-shadow:
      inset 0 1px 0 #fff9,
      0 0.16em 0 var(--joint);
    color: #2b2113;
  }
  .name {
    position: absolute;
    z-index: 2;
    bottom: 1px;
    left: 2px;
    padding: 0 1px;
    border-radius: 2px;
    background: var(--slab);
    color: var(--joint);
    font: 600 max(9px, 0.6em)/1 var(--font);
  }
  .bridge .name {
    color: #fff;
    background: #3d2610;
  }
  .bridge {
    --glyph: 1.7em;
    background: repeating-linear-gradient(90deg, #c08d50 0 0.9em, #3d2610 0.9em 1.05em);
  }
  .gate {
    flex-wrap: nowrap;
    justify-content: space-evenly;
    background: linear-gradient(#fff1b8, #eab844);
  }
  .cost,
  .bonuses,
  .places,
  .places > span {
    display: flex;
    align-items: center;
  }
  .bonuses {
    gap: 0.15em;
    font-size: 0.85em;
  }
  .standing {
    flex: 0 0 100%;
    min-width: 0;
    height: 1.3em;
    margin-top: -0.15em;
  }
  .places {
    --piece: 1.7em;
    gap: 0.2em;
    font-size: 1.1em;
  }
  .places :global(svg) {
    margin-left: -0.3em;
  }
  .hidden {
    width: 1.6em;
    border-radius: 0.3em;
    background: #14574f;
    box-shadow: 0.14em 0.14em 0 #062a26;
    color: #fff;
    font-weight: 700;
    line-height: 1.6;
  }
</style>
