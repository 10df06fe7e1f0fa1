<!-- A face-down card or pile, which fills its parent. -->
<script lang="ts">
  import Sun from '~icons/game-icons/aztec-calendar-sun';

  let { kind = 'own', count }: { kind?: 'own' | 'item' | 'artifact'; count?: number } = $props();
</script>

<span class={[`back ${kind}`, { empty: count === 0, pile: count !== undefined && count > 1 }]}>
  <Sun />
  {#if count !== undefined}<b>{count}</b>{/if}
</span>

<style>
  .back {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border: 1px solid #1c150a;
    border-radius: 0.45em;
    outline: 1px solid #f0d58a88;
    outline-offset: -0.3em;
    background: #1f5140;
    color: #f0d58a;
    line-height: 1.2;
  }
  .back :global(svg) {
    width: 58%;
    height: auto;
  }
  .item {
    background: #74441a;
  }
  .artifact {
    background: #214a82;
  }
  .pile {
    box-shadow:
      1px 1px 0 #e8dcbc,
      2px 2px 0 #4a3a20,
      3px 3px 0 #e8dcbc,
      4px 4px 0 #4a3a20,
      4px 6px 6px #0006;
  }
  .empty {
    border: 1px dashed var(--line-strong);
    outline: none;
    background: none;
    color: var(--ink-soft);
  }
</style>
