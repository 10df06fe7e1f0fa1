<script lang="ts">
  import type { Player } from '../game';

  let { player, size = '1.15em' }: { player: Player; size?: string } = $props();
</script>

<svg viewBox="-5 -5 34 34" style:width={size} style:height={size} aria-hidden="true">
  {#if player.kind === 'program'}
    <!-- A robot's head, which still shows where a long name is cut short. -->
    <g fill={player.colour} stroke="#fff6" data-program>
      <path d="M-5 11h34v10H-5zM10.5 0h3v6h-3z" />
      <circle cx="12" cy="-1" r="3.75" />
      <rect x="-1" y="5" width="26" height="23" rx="5" />
    </g>
    <path d={player.symbol} fill="#fff" transform="translate(3 7.5) scale(.75)" />
  {:else}
    <rect x="-4" y="-4" width="32" height="32" rx="10" fill={player.colour} stroke="#fff6" />
    <path d={player.symbol} fill="#fff" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.2em;
  }
</style>
