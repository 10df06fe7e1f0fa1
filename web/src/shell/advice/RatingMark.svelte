<!-- A rating, within a line or `pinned` to a positioned parent, which may set `--mark-top` and `--mark-left`. -->
<script lang="ts">
  import type { Rating } from '../game';

  let { rating, pinned = false }: { rating?: Rating; pinned?: boolean } = $props();
</script>

{#if rating}
  <span
    class={['rating', rating.tone, { pinned }]}
    role="img"
    aria-label={rating.words}
    data-rating={rating.mark}
  >
    {rating.mark}
  </span>
{/if}

<style>
  .rating {
    display: inline-block;
    flex: none;
    min-width: 22px;
    padding: 0 5px;
    border-radius: 10px;
    background: var(--rating-fair);
    color: #fff;
    font: 700 12px/18px var(--font);
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .best {
    background: var(--rating-best);
  }
  .poor {
    background: var(--rating-poor);
  }
  .pinned {
    position: absolute;
    z-index: 5;
    top: var(--mark-top, -6px);
    left: var(--mark-left, 50%);
    translate: -50%;
    box-shadow:
      0 0 0 1.5px #fff,
      0 1px 4px 1px #0008;
    pointer-events: none;
  }
</style>
