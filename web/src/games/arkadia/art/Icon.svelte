<!-- A piece at the size of the text round it, or of `--icon`, with a count before it if given. -->
<script lang="ts">
  import type { Colour } from '../types';
  import Banner from './Banner.svelte';
  import Coin from './Coin.svelte';
  import Seal from './Seal.svelte';
  import Tent from './Tent.svelte';
  import Tower from './Tower.svelte';
  import Worker from './Worker.svelte';

  interface Props {
    of: 'seal' | 'gold' | 'worker' | 'banner' | 'piece' | 'camp' | 'card';
    colour?: Colour;
    seat?: number | null;
    count?: number;
  }

  let { of, colour = 'red', seat = null, count }: Props = $props();
  const HALF = { seal: 22, gold: 22, worker: 25, banner: 24, piece: 32, camp: 27, card: 24 };
  const half = $derived(HALF[of]);
</script>

<span class="icon">
  {#if count !== undefined}<b>{count}</b>{/if}<svg
    viewBox="{-half} {-half} {2 * half} {2 * half}"
    aria-hidden="true"
  >
    {#if of === 'seal'}
      <Seal {colour} />
    {:else if of === 'gold'}
      <Coin />
    {:else if of === 'worker'}
      <Worker {seat} />
    {:else if of === 'banner'}
      <Banner seat={seat ?? 0} />
    {:else if of === 'piece'}
      <Tower stack={[colour]} />
    {:else if of === 'camp'}
      <Tent />
    {:else}
      <rect
        x="-15"
        y="-21"
        width="30"
        height="42"
        rx="4"
        fill="#2d5876"
        stroke="#f6ead0"
        stroke-width="3"
      />
      <path d="M-8 9V-8h4v4h2v-4h4v4h2v-4h4V9Z" fill="#f0c060" />
    {/if}
  </svg>
</span>

<style>
  .icon {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    vertical-align: middle;
    font-variant-numeric: tabular-nums;
  }
  svg {
    flex: none;
    width: var(--icon, 1.45em);
    height: var(--icon, 1.45em);
  }
</style>
