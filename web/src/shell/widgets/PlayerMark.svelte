<script lang="ts">
  import type { Player } from '../game';

  let { player, size = '1.15em' }: { player: Player; size?: string } = $props();
</script>

<svg viewBox="-5 -5 34 34" style:width={size} style:height={size} aria-hidden="true">
  <rect x="-4" y="-4" width="32" height="32" rx="10" fill={player.colour} stroke="#fff6" />
  <path d={player.symbol} fill="#fff" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.2em;
  }
</style>
