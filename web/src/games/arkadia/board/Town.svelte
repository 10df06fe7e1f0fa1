<!-- Everything that stands on the board. What has just come glides in from its owner. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Building from '../art/Building.svelte';
  import { outline } from '../art/outline';
  import { CREWS } from '../art/palette';
  import Tent from '../art/Tent.svelte';
  import Worker from '../art/Worker.svelte';
  import { cellOf, onSquare } from '../geometry';
  import { eventsOf, latestSquares } from '../history';
  import { buildingLabel, workerLabel } from '../text/about';
  import type { Table } from '../types';
  import Castle from './Castle.svelte';

  let { table }: { table: Table } = $props();

  const view = $derived(table.view);
  const events = $derived(eventsOf(table.events));
  const taken = $derived([
    ...view.lot.squares,
    ...view.buildings.flatMap((building) => building.squares),
    ...view.workers.map((worker) => worker.square),
  ]);
  const camps = $derived(view.layout.camps.filter((camp) => !taken.includes(camp)));
  const latest = $derived(latestSquares(eventsOf(table.history), table.seat));

  function arrival(square: string): Record<string, string> {
    const event = events.find((each) =>
      each.type === 'build'
        ? each.squares[0] === square
        : each.type === 'worker' && each.square === square,
    );
    if (!event || !('seat' in event)) return {};
    const own = event.type === 'build' ? 'ghost' : 'own-workers';
    return {
      'data-glide': `square-${square}`,
      'data-glide-from': event.seat === table.seat ? own : `seat-${event.seat}`,
    };
  }
</script>

<!-- Trodden earth spreads with the town. -->
<g fill="var(--earth)" stroke="var(--earth)" stroke-linejoin="round">
  <path d={outline(taken.map(cellOf), 8)} stroke-width="26" opacity=".3" />
  <path d={outline(taken.map(cellOf), 8)} stroke-width="16" />
</g>

{#each camps as square (square)}
  <g transform={onSquare(square)} role="img" aria-label={t('arkadia.board.camp', { square })}>
    <Tent />
  </g>
{/each}

{#each view.buildings as building (building.id)}
  <g
    role="img"
    aria-label={buildingLabel(building)}
    data-building={building.id}
    {...arrival(building.squares[0])}
  >
    <Building
      cells={building.squares.map(cellOf)}
      kind={building.building}
      colour={building.colour}
      sealed={building.seal}
      open={building.open.length}
    />
  </g>
{/each}

{#each latest as { seat, squares }, index (index)}
  {const path = $derived(outline(squares.map(cellOf), 1.5))}
  <g fill="none" stroke-linejoin="round">
    <path d={path} stroke="#fff" stroke-width="6" />
    <path d={path} stroke={table.players[seat].colour} stroke-width="3.5" />
    <g transform="{onSquare(squares[0])} translate(-24 -24)">
      <circle r="10" fill={table.players[seat].colour} stroke="#fff" stroke-width="2" />
      <path d={CREWS[seat].symbol} fill="#fff" />
    </g>
  </g>
{/each}

{#each view.workers as { square, seat } (square)}
  <g
    role="img"
    aria-label={workerLabel(table, square, seat)}
    data-worker={square}
    {...arrival(square)}
  >
    <g transform={onSquare(square)}><Worker {seat} /></g>
  </g>
{/each}

<Castle {view} {events} />
