<!-- One space of the research track: its cost, its bonus tiles and the tokens on it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import Piece from '../art/Piece.svelte';
  import Points from '../parts/Points.svelte';
  import RewardTile from '../parts/RewardTile.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutTrackSpace } from '../text/about';
  import { bridgeCost } from '../text/signs';
  import { clause } from '../text/words';
  import { tokensFor } from '../track';
  import type { Token } from '../types';
  import { tokensOn } from './tokens';
  import Tokens from './Tokens.svelte';

  let { space }: { space: string } = $props();

  const table = getTabletop();
  const { view, track, catalogue, players } = $derived(table);
  const { bridges, row, notebook_to } = $derived(track.spaces[space]);
  const users = $derived(tokensFor(track, space));
  const faceDown = $derived(view.track?.bonus_stacks[space]);
  const bonuses = $derived(table.bonusesOn(space));
  const tokens = $derived(tokensOn(view, space));
  const printed = $derived(aboutTrackSpace(track, space));
  const words = $derived(
    about(
      printed.title,
      ...printed.lines,
      ...bonuses.map((bonus) => t('arnak.about.has-bonus', { effect: clause(bonus) })),
      space === 'temple' && t('arnak.about.hidden-bonus', { n: view.temple.bonus_count }),
      !!faceDown && t('arnak.about.hidden-bonus', { n: faceDown }),
      ...tokens.map(({ token, seat }) =>
        t('arnak.about.token', { token, who: players[seat].name }),
      ),
    ),
  );
  // A click is taken as a try with the notebook only where the glass is not next to the space.
  const tried = $derived.by(() => {
    const reaches = (token: Token) => table.side.track[table.board[token]].leads_to.includes(space);
    if (users.length === 1 && space !== 'temple') return users[0];
    return reaches('notebook') && !reaches('glass') ? 'notebook' : 'glass';
  });
</script>

<Thing id="track:{space}" about={words} attempt="research {tried} {space}">
  <span class={['slab', { gate: space === 'temple', bridge: bridges[0].costs_idol }]}>
    {#each bridges as bridge (bridge.side)}<span class={['cost', bridge.side]}>
        <Signs of={bridgeCost(bridge)} />
      </span>{/each}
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
        {#if faceDown}<span class="hidden">{faceDown}</span>{/if}
      </span>
      {#if users.length === 1}<span class="only"><Glyph name={users[0]} /></span>{/if}
      {#if notebook_to.some((to) => track.spaces[to].row === row)}<span class="onward"></span>{/if}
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
    padding-right: var(--covered, 0);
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
  .left,
  .right {
    padding: 0.1em 0.3em;
    border: 1px solid var(--joint);
    border-radius: 0.3em;
    background: repeating-linear-gradient(90deg, #e6bf86 0 0.6em, #b98a4e 0.6em 0.68em);
  }
  .left {
    margin-inline: 1.1em auto;
  }
  .right {
    order: 1;
    margin-inline: auto 1.1em;
  }
  .only {
    --glyph: 0.95em;
    position: absolute;
    top: 1px;
    left: 1px;
    display: flex;
  }
  .onward {
    position: absolute;
    z-index: 2;
    top: calc(50% - 7px);
    left: calc(100% - 2px);
    border: 7px solid transparent;
    border-right: 0;
    border-left: 12px solid var(--joint);
  }
  .bonuses {
    gap: 0.15em;
    font-size: 0.85em;
  }
  .standing {
    flex: 0 0 100%;
    order: 2;
    min-width: 0;
    height: 1.3em;
    margin-top: -0.15em;
  }
  .places {
    --piece: 1.5em;
    gap: 0.1em;
    font-size: 1.1em;
  }
  /* A glass stands under its points, as four beside theirs are wider than the gate. */
  .places > span {
    flex-direction: column;
  }
  .places > span > :global(* + *) {
    margin-top: -0.35em;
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
