<!-- A mistake's number, in the colour of its size. -->
<script lang="ts">
  import type { Mistake } from './review';

  let { size, number }: { size: Mistake['size']; number: number } = $props();
</script>

<span style:background="var(--{size})">{number}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    min-width: 24px;
    border-radius: 12px;
    color: #fff;
    font: 700 13px/24px var(--font);
    text-align: center;
  }
</style>
