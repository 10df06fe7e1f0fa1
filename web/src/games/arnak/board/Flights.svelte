<!-- Sends resources, cards and pieces across the table as events happen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fly } from '$shell/widgets';
  import Glyph from '../art/Glyph.svelte';
  import Piece from '../art/Piece.svelte';
  import { RESOURCES } from '../effects';
  import CardFace from '../parts/CardFace.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import type { ArnakEvent } from '../types';
  import { flightsOf, journeysHome } from './flights';

  const STAGGER_MS = 70;
  const table = getTabletop();
  let models: HTMLElement;
  let before = untrack(() => table.view);

  const events = $derived(table.props.events as ArnakEvent[]);
  const rival = $derived(table.players.length - 1);
  const cards = $derived(
    new Set(
      flightsOf(events, rival)
        .map(({ what }) => what)
        .filter((what) => what in table.catalogue.cards),
    ),
  );

  /** On a phone, a part of the table that is out of sight has its tab stand in for it. */
  function shown(place: string): string {
    const area = document.querySelector(place)?.closest<HTMLElement>('[hidden]')?.dataset.area;
    return area ? `${place}, [data-tab="${area}"]` : place;
  }

  $effect(() => {
    const ended = events.some((event) => event.type === 'round-end');
    untrack(() => {
      const all = [
        ...(ended ? journeysHome(before) : []),
        ...flightsOf(events, rival, before.source),
      ];
      all.forEach(({ what, from, to }, index) =>
        fly(
          models.querySelector(`[data-model="${what}"]`),
          shown(from),
          shown(to),
          index * STAGGER_MS,
        ),
      );
      before = table.view;
    });
  });
</script>

<div class="models" aria-hidden="true" bind:this={models}>
  {#each [...RESOURCES, 'idol', 'temple', 'card'] as name (name)}
    <span data-model={name}><Glyph {name} /></span>
  {/each}
  {#each table.players as player (player.index)}
    <span data-model="archaeologist {player.index}"><Piece kind="archaeologist" {player} /></span>
  {/each}
  {#each cards as card (card)}
    <span class="card" data-model={card}><CardFace catalogue={table.catalogue} {card} /></span>
  {/each}
</div>

<style>
  .models {
    position: absolute;
    top: 0;
    visibility: hidden;
  }
  span {
    display: grid;
    width: max-content;
    font-size: 20px;
  }
  .card {
    font-size: 11px;
  }
</style>
