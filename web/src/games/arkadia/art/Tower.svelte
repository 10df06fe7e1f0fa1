<!-- One square of the castle: its pieces from the ground up, on a square centred on the origin. -->
<script lang="ts" module>
  export const STOREY = 11;
</script>

<script lang="ts">
  import type { Colour } from '../types';
  import { FAMILIES, INK } from './palette';

  let { stack }: { stack: Colour[] } = $props();
  const top = $derived(FAMILIES[stack[stack.length - 1]]);
  const rise = $derived(stack.length * STOREY);
</script>

<g stroke={INK} stroke-width="1.2" stroke-linejoin="round">
  <path d="M-22 29H{26 + rise / 4}V{-8 - rise / 2}H-22Z" fill="#0003" stroke="none" />
  {#each stack as colour, floor (floor)}
    <g transform="translate(0 {27 - floor * STOREY})">
      <path d="M-25 0v-{STOREY}h50V0Z" fill={floor % 2 ? '#aab0ba' : '#969ca8'} />
      <path d="M-25-5.5h50M-16 0v-5.5M16 0v-5.5M-20-5.5v-5M20-5.5v-5" stroke-opacity=".25" />
      <path d="M-6-11v6l6 3 6-3v-6Z" fill={FAMILIES[colour].base} stroke-width=".8" />
    </g>
  {/each}
  <g transform="translate(0 {6 - rise})">
    <path d="M-25-21h50v42h-50Z" fill="#e4e6ea" />
    <path d="M-21-17h42v35h-42Z" fill={top.base} />
    <path d="M-21-17h42v3h-39v32h-3Z" fill="#0003" stroke="none" />
    {#each [-25, -5, 15] as x (x)}
      {#each [-24, 15] as y (y)}
        {#if x !== -5 || y < 0}
          <path d="M{x} {y}h10v8h-10Z" fill="#aab0ba" stroke-width=".9" />
          <path d="M{x} {y - 1}h10v5.5h-10Z" fill="#f7f8fa" stroke-width=".9" />
        {/if}
      {/each}
    {/each}
    <path d={top.emblem} fill={top.mark} stroke="none" transform="translate(0 1) scale(1.2)" />
  </g>
</g>
