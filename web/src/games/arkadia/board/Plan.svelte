<!-- The pieces of a hint, a review's better plan or a tutorial step, where they would stand. -->
<script lang="ts">
  import { outline } from '../art/outline';
  import { cellOf, type Point } from '../geometry';
  import type { Intent, Tool } from '../play/intent.svelte';
  import Ghost from './Ghost.svelte';

  let { intent }: { intent: Intent } = $props();
  const view = $derived(intent.table.view);

  const pieces = $derived.by(() => {
    const { plan, tool } = intent;
    const found: { tool: Tool; cells: Point[] }[] = [];
    const card = plan.card ?? (tool?.kind === 'card' ? tool.card : view.laying);
    if (card && plan.cells)
      found.push({ tool: { kind: 'card', card, slot: -1 }, cells: plan.cells });
    for (const kind of ['worker', 'neutral'] as const) {
      for (const square of plan[kind]) found.push({ tool: { kind }, cells: [cellOf(square)] });
    }
    for (const { colour, number } of plan.pieces) {
      const cells = [cellOf(view.castle.squares[number - 1].square)];
      found.push({ tool: { kind: 'piece', colour }, cells });
    }
    return found;
  });
</script>

<g data-whole-plan>
  {#each pieces as { tool, cells }, index (index)}
    <g data-plan={tool.kind} stroke-linejoin="round">
      <path d={outline(cells, 2)} fill="#ffffff44" stroke="#fff" stroke-width="8" />
      <g opacity=".5"><Ghost {view} {tool} {cells} /></g>
      <path
        d={outline(cells, 2)}
        fill="none"
        stroke="var(--highlight)"
        stroke-width="5"
        stroke-dasharray="11 6"
      />
    </g>
  {/each}
</g>
