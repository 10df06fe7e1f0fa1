<!-- What tells one of the boxed buildings from another, drawn round a point of its ridge. -->
<script lang="ts">
  import type { Colour } from '../types';
  import { FAMILIES, INK } from './palette';

  let { kind, colour, lived }: { kind: string; colour: Colour; lived: boolean } = $props();
  const family = $derived(FAMILIES[colour]);
</script>

{#snippet smoke(x: number, y: number)}
  {#if lived}
    <g fill="#fff" stroke="none" opacity=".7" transform="translate({x} {y})">
      <circle r="3" /><circle cx="4" cy="-4" r="4" /><circle cx="10" cy="-6" r="3" opacity=".6" />
    </g>
  {/if}
{/snippet}

<g stroke={INK} stroke-width="1.1" stroke-linejoin="round">
  {#if kind === 'mill'}
    <path d="M-14 20-9-10H9L14 20Q0 25-14 20Z" fill="#f1e6cf" />
    <path d="M4-10H9L14 20 6 22Z" fill="#0002" stroke="none" />
    <path d="M-12-9Q0-30 12-9Z" fill={family.mid} />
    <path d="M-3.5 22v-7a3.5 3.5 0 0 1 7 0v7" fill="#6b4426" />
    <g transform="translate(0 -7) rotate({lived ? 20 : 45})">
      {#each [0, 90, 180, 270] as angle (angle)}
        <g transform="rotate({angle})">
          <path d="M0-6h9v-22H0Z" fill={lived ? '#fffaf0' : '#fffaf066'} />
          <path d="M0 0v-29M0-13h9M0-20h9" stroke="#6b4426" stroke-width="1.4" />
        </g>
      {/each}
      <circle r="2.6" fill="#6b4426" />
    </g>
  {:else if kind === 'monastery'}
    <path d="M-9 14V-6H9V14Z" fill="#e9dfca" />
    <path d="M4 14V-6H9V14Z" fill="#0002" stroke="none" />
    <path d="M-4 8V2a4 4 0 0 1 8 0V8Z" fill="#4a3626" />
    <path d="M-2.6 6.5Q-2 0 0 0T2.6 6.5Z" fill="#f2c14b" stroke="none" />
    <path d="M-12-5 0-24 12-5Z" fill={family.base} />
    <path d="M0-24 12-5H3Z" fill={family.dark} stroke="none" />
    <circle cy="-25" r="2.2" fill="#f2c14b" />
  {:else if kind === 'smithy'}
    <path d="M-9 13-6-11H6L9 13Z" fill="#8d8478" />
    <path d="M-7-3H7M-8 5H8M0-11v8M-3-3v8M3 5v8" stroke-opacity=".4" />
    <path d="M-8-15H8v5H-8Z" fill="#6a6259" />
    <path d="M-5-14H5v2.5H-5Z" fill="#ff9a3c" stroke="none" />
    {@render smoke(1, -19)}
  {:else if kind === 'trade-centre'}
    <path d="M-11 14V2H11V14Z" fill="#f1e6cf" />
    <path d="M-7 13V6h3.5v7ZM-1.7 13V6h3.5v7ZM3.5 13V6H7v7Z" fill="#4a3626" stroke="none" />
    <path d="M-12 2C-13-9-3-10 0-16 3-10 13-9 12 2Z" fill="#e9b53f" />
    <path d="M0-16C3-10 13-9 12 2H5C6-6 2-9 0-16Z" fill="#0002" stroke="none" />
  {:else if kind === 'farm'}
    <path d="M-11 19V7L0-3 11 7V19Z" fill="#b9743a" />
    <path d="M-5 19V9H5V19Z" fill="#f3d36b" />
    <path d="M-13 8 0-4 13 8" fill="none" stroke={family.dark} stroke-width="3" />
    <path d="M0-5v-9M-5-11H5l-3-2.5M5-11l-3 2.5" fill="none" />
  {:else if kind === 'tavern'}
    <path d="M-9 18V8L0 0 9 8V18Z" fill="#f6e7c4" />
    <path d="M-3.5 9h7v7h-7Z" fill={lived ? '#ffd45e' : '#4a3626'} />
    <path d="M-11 9 0-1 11 9" fill="none" stroke={family.dark} stroke-width="3" />
    <path d="M9 3V-9h7V5Z" fill="#b5613c" />
    {@render smoke(13, -13)}
  {:else}
    <path d="M-4 8V-7h9V8Z" fill="#b5613c" />
    <path d="M-5.5-10h12v4h-12Z" fill="#d8cbb4" />
    {@render smoke(1, -14)}
  {/if}
</g>
