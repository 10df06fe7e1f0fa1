<script lang="ts">
  import type { Player } from '../game';
  import PlayerMark from './PlayerMark.svelte';

  let { player }: { player: Player } = $props();
</script>

<span><PlayerMark {player} /><bdi>{player.name}</bdi></span>

<style>
  bdi {
    margin-left: 0.25em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
