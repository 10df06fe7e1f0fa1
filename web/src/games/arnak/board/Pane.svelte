<!-- The frame of the island or the temple. On a phone the board within can be pinched and dragged. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PanZoom } from '$shell/widgets';

  interface Props {
    zoomable: boolean;
    /** Any lower, and the board's spaces would be too small for a finger. */
    leastHeight: number;
    children: Snippet;
  }

  let { zoomable, leastHeight, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
</script>

<div class="pane" bind:clientWidth={width} bind:clientHeight={height}>
  {#if !zoomable}
    {@render children()}
  {:else}
    <PanZoom
      {width}
      height={Math.max(height, leastHeight)}
      startScale={1}
      startAt={1}
      zoomButton={false}
    >
      {@render children()}
    </PanZoom>
  {/if}
</div>

<style>
  .pane {
    container-type: size;
    height: 100%;
    overflow: clip;
    border-radius: inherit;
    background: #07130f;
  }
  :global([data-theme='dark']) .pane :global(section > svg) {
    opacity: 0.7;
  }
</style>
