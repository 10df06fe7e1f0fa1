<!-- What lies behind the other screens, and the cards that have not been seen. -->
<script lang="ts">
  import type { GameContext } from '$shell/game';
  import { capitalised, list, rich, t } from '$shell/i18n';
  import { PlayerMark, Rich } from '$shell/widgets';
  import { COLOURS } from '../art/palette';
  import Shape from '../art/Shape.svelte';
  import {
    buildingName,
    cardText,
    goldText,
    sealsText,
    sealText,
    workersText,
  } from '../text/names';
  import type { Card, Catalogue, Colours } from '../types';

  interface Aid {
    seats: {
      seals: Colours;
      gold: number;
      workers: number;
      neutrals: number;
      worth: number;
      known_cards: Card[];
      unknown_cards: number;
    }[];
    unseen: (Card & { copies: number; shape: string[] })[];
    deck: number;
  }

  let { aid, context }: { aid: Aid; context: GameContext<Catalogue> } = $props();
  const others = $derived(context.players.filter(({ index }) => index !== context.seat));
  const shapes = $derived(new Map(aid.unseen.map(({ building, shape }) => [building, shape])));
  const count = $derived(aid.unseen.reduce((sum, { copies }) => sum + copies, 0));
  const hands = $derived(
    others.reduce((sum, { index }) => sum + aid.seats[index].unknown_cards, 0),
  );

  const copiesOf = (building: string, colour: string) =>
    aid.unseen.find((card) => card.building === building && card.colour === colour)?.copies;
</script>

<section class="v-stack">
  <div>
    <h3>{t('arkadia.memory.screens')}</h3>
    <p class="muted">{t('arkadia.memory.counted')}</p>
  </div>
  <ul class="bare-list">
    {#each others as player (player.index)}
      {const held = $derived(aid.seats[player.index])}
      <li data-seat={player.index}>
        <h4><PlayerMark {player} /><bdi>{player.name}</bdi></h4>
        <p class="pieces">
          {#each COLOURS as colour (colour)}
            <Rich text={sealsText(colour, held.seals[colour])} />
          {/each}
        </p>
        <p class="pieces">
          <Rich text={goldText(held.gold)} />
          <Rich text={workersText(player.index, held.workers)} />
          <Rich text={workersText(null, held.neutrals)} />
        </p>
        <p><Rich text={rich('arkadia.memory.worth', { gold: held.worth })} /></p>
        {#if held.known_cards.length}
          {const cards = $derived(list(held.known_cards.map(cardText)))}
          <p><Rich text={rich('arkadia.memory.known', { cards })} /></p>
        {/if}
        {#if held.unknown_cards}
          <p>{t('arkadia.memory.unknown', { count: held.unknown_cards })}</p>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<section>
  <h3>{t('arkadia.memory.unseen', { count })}</h3>
  {#if count}
    <p class="muted">{t('arkadia.memory.where', { deck: aid.deck, hands })}</p>
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{t('arkadia.memory.building')}</th>
          {#each COLOURS as colour (colour)}
            <th scope="col"><Rich text={sealText(colour)} /></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each shapes as [building, shape] (building)}
          <tr>
            <th scope="row">
              <span class="shape"><Shape card={{ building, colour: 'silver' }} {shape} /></span>
              {capitalised(buildingName(building))}
            </th>
            {#each COLOURS as colour (colour)}<td>{copiesOf(building, colour) ?? '–'}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2);
  }
  li {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    font-size: var(--text-sm);
  }
  h4,
  .pieces {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-md);
  }
  h4 {
    overflow-wrap: anywhere;
  }
  .pieces {
    column-gap: var(--space-3);
  }
  .figures tbody :is(th, td) {
    padding-block: 2px;
  }
  .shape {
    display: inline-block;
    width: 48px;
    height: 36px;
    vertical-align: middle;
  }
</style>
