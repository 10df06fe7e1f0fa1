<!-- What each round brings a leader as it begins. -->
<script lang="ts">
  import { tooltip } from '$shell/widgets';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { incomeLines } from '../text/leaders';
  import { signs } from '../text/signs';

  let { leader }: { leader: string } = $props();

  // In figures, a round would read as an amount.
  const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];
  const table = getTabletop();
  const words = $derived(incomeLines(table.catalogue, leader).join(' '));
</script>

{#if words}
  <div role="img" aria-label={words} {@attach tooltip(words)}>
    {#each table.catalogue.boards![leader].round_start as effect, index (index)}
      <span class={{ now: index + 1 === table.view.round }}>
        <i>{NUMERALS[index]}</i>{#if effect}<Signs of={signs(effect).slice(0, 1)} />{/if}
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    position: relative;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    background: #140c04c8;
    font: 600 0.78em/1.7 var(--font);
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
  }
  i {
    font: 600 0.9em var(--font-display);
  }
  .now {
    background: #f0d58a;
    color: #2b2113;
  }
</style>
