<!-- A leader's portrait: a square as wide as its parent. Whatever shows it also names the leader. -->
<script lang="ts" module>
  // The new-game form shows these, and they must not weigh on its first load.
  const FILES = import.meta.glob<string>('./leaders/*.svg', {
    eager: true,
    query: '?no-inline',
    import: 'default',
  });
</script>

<script lang="ts">
  let { of }: { of: string } = $props();
</script>

<img src={FILES[`./leaders/${of}.svg`]} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: inherit;
  }
</style>
