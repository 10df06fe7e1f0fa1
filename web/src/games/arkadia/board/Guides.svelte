<!-- Where the thing in hand may go, the thing itself, and what it would bring about. -->
<script lang="ts">
  import { circle, outline, rectangle } from '../art/outline';
  import { INK } from '../art/palette';
  import { STOREY } from '../art/Tower.svelte';
  import Worker from '../art/Worker.svelte';
  import { UNIT, cellOf, fromCentre, middleOf, onSquare, squareName } from '../geometry';
  import type { Intent } from '../play/intent.svelte';
  import Ghost from './Ghost.svelte';

  let { intent }: { intent: Intent } = $props();

  const view = $derived(intent.table.view);
  const { tool, attempt, preview, cell } = $derived(intent);
  const lift = $derived(tool?.kind === 'piece' ? (view.castle.floor - 1) * STOREY : 0);
  const squares = $derived(
    intent.reach
      .map(({ x, y }) => rectangle(x * UNIT + 5, y * UNIT + 5 - lift, UNIT - 10, UNIT - 10))
      .join(''),
  );
  const cellsOf = (id: number) =>
    (id ? view.buildings.find((each) => each.id === id) : view.lot)?.squares.map(cellOf);
  const completed = $derived(
    preview?.completed?.map((id) => cellsOf(id) ?? attempt?.cells ?? []) ?? [],
  );
  const inspected = $derived(
    !tool && cell
      ? view.buildings.find((each) => each.seal && each.squares.includes(squareName(cell)))
      : null,
  );
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#if tool?.kind === 'card'}
    <path d={outline(intent.reach, 2)} fill="#fff7b870" stroke="#fffbe0" stroke-width="3" />
  {:else}
    <path d={squares} fill="none" stroke="#4a3510" stroke-width="6" opacity=".55" />
    <path
      d={squares}
      fill={tool?.kind === 'piece' ? 'none' : '#fff6c866'}
      stroke="var(--legal)"
      stroke-width="3.5"
    />
  {/if}

  <path d={outline(intent.reach.slice(0, 1))} fill="none" data-first-in-reach />

  {#if view.step === 'workers'}
    {#each view.around as id (id)}
      <path
        d={outline(cellsOf(id) ?? [], 2)}
        fill="none"
        stroke="#fff"
        stroke-width="4"
        stroke-dasharray="2 8"
      />
    {/each}
  {/if}

  {#if inspected}
    {const dots = $derived(inspected.open.map((square) => middleOf(cellOf(square))))}
    <path
      d={outline(inspected.squares.map(cellOf), 2)}
      fill="none"
      stroke="#fff"
      stroke-width="4"
    />
    <path
      d={dots.map(({ x, y }) => circle(x, y, 8)).join('')}
      fill="#fff"
      stroke={INK}
      stroke-width="1.5"
    />
  {/if}

  {#if tool && attempt && (attempt.preview || tool.kind === 'card')}
    {const fits = $derived(Boolean(attempt.preview))}
    {const border = $derived(outline(attempt.cells, 1))}
    <g data-attempt={attempt.move} data-glide="ghost">
      {#if tool.kind === 'card'}
        <path d={border} fill="#0004" transform="translate(5 7)" />
      {/if}
      <g opacity={fits ? 0.95 : 0.55}><Ghost {view} {tool} cells={attempt.cells} /></g>
      {#if !fits}
        {const { x, y } = $derived(middleOf(fromCentre(attempt.cells)[0]))}
        <path
          d={border}
          fill="#b3261e33"
          stroke="#b3261e"
          stroke-width="4"
          stroke-dasharray="8 8"
        />
        <path d={circle(x, y - 7, 17)} fill="#b3261e" stroke="#fff" stroke-width="2.5" />
        <path d="M{x - 7} {y - 14}l14 14m0-14l-14 14" stroke="#fff" stroke-width="4" />
      {:else if tool.kind === 'card'}
        <path d={border} fill="none" stroke="#fff" stroke-width="11" />
        <path d={border} fill="none" stroke="#1478e6" stroke-width="5.5" />
      {/if}
    </g>
  {/if}

  {#each completed as cells, index (index)}
    {const { x, y } = $derived(middleOf(fromCentre(cells).at(-1) ?? { x: 0, y: 0 }))}
    <g data-completes>
      <path d={outline(cells, 2)} fill="#ffe06633" stroke="#5b3d00" stroke-width="9" />
      <path d={outline(cells, 2)} fill="none" stroke="var(--legal)" stroke-width="6" />
      <path d={circle(x, y, 15)} fill="var(--legal)" stroke="#5b3d00" stroke-width="2" />
      <path d="M{x - 7} {y}l5 6 9-12" fill="none" stroke={INK} stroke-width="3.5" />
    </g>
  {/each}

  {#each preview?.camps ?? [] as camp (camp)}
    <g transform="{onSquare(camp)} translate(0 16)" data-covers={camp}>
      <rect
        x="-24"
        y="-13"
        width="48"
        height="26"
        rx="13"
        fill="#fffaf0"
        stroke={INK}
        stroke-width="1.5"
      />
      <text x="-9" y="6" text-anchor="middle" font-size="16" font-weight="700" fill={INK}>+1</text>
      <g transform="translate(11 1) scale(.45)"><Worker seat={null} /></g>
    </g>
  {/each}

  {#if cell && intent.device === 'keyboard'}
    <g fill="none" data-cursor={squareName(cell)}>
      <path d={outline([cell], -1)} stroke="#fff" stroke-width="8" />
      <path d={outline([cell], -1)} stroke="#1a56db" stroke-width="4" />
    </g>
  {/if}
</g>
