<!-- The last few things that happened, where there is room. Screen readers have heard them already. -->
<script lang="ts">
  import { Rich } from '$shell/widgets';
  import { logLine } from '../text/log';
  import type { Table } from '../types';

  let { table }: { table: Table } = $props();

  const MOST_EVENTS = 24;
  const first = $derived(Math.max(0, table.history.length - MOST_EVENTS));
  const recent = $derived(table.history.slice(first));
</script>

<div class="latest" aria-hidden="true">
  {#each recent as event, index (first + index)}
    {const line = $derived(event.type === 'refill' ? null : logLine(event, table))}
    {#if line}<p><Rich text={line} /></p>{/if}
  {/each}
</div>

<style>
  .latest {
    --icon: 16px;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: end;
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.4;
    mask-image: linear-gradient(#0000, #000 36px);
  }
  p {
    padding-block: 3px;
    border-top: 1px solid var(--line);
  }
  @container table ((max-width: 1240px) and (orientation: portrait)) or (max-width: 700px) or (max-height: 520px) {
    .latest {
      display: none;
    }
  }
</style>
