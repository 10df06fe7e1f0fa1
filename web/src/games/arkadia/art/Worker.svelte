<!-- A wooden worker, centred on the origin. A seat's wears its symbol, a neutral one a straw hat. -->
<script lang="ts" module>
  const BODY =
    'M0-22a7.5 7.5 0 0 1 6.3 11.5C12-8.5 19-6 19-1.5c0 3.5-6 3.5-9 3.5 2 6 7.5 11 7.5 15.5 0 1.5-1 2-2.5 2H6C3.5 19.5 2 13 0 13s-3.5 6.5-6 6.5h-9c-1.5 0-2.5-.5-2.5-2C-17.5 13-12 8-10 2c-3 0-9 0-9-3.5 0-4.5 7-7 12.7-9A7.5 7.5 0 0 1 0-22Z';
</script>

<script lang="ts">
  import { CREWS, INK, NEUTRAL_CREW } from './palette';

  let { seat }: { seat: number | null } = $props();
  const crew = $derived(seat === null ? null : CREWS[seat]);
  const paint = $derived(crew ?? NEUTRAL_CREW);
</script>

<g stroke={INK} stroke-width="1.3" stroke-linejoin="round">
  <ellipse cx="3" cy="19" rx="21" ry="5.5" fill="#0004" stroke="none" />
  <path d={BODY} fill={paint.dark} transform="translate(2.5 -1.5)" />
  <path d={BODY} fill={paint.base} transform="translate(-1 0)" />
  <path
    d="M-6-16a5 5 0 0 1 4-3.5M-16.5-3q3-3 8-4.5"
    fill="none"
    stroke="#fff9"
    stroke-linecap="round"
  />
  {#if crew}
    <path d={crew.symbol} fill={crew.mark} stroke="none" transform="translate(-1 1)" />
  {:else}
    <path d="M-14-16.5Q0-12 13-16.5L6-19Q5-25-.5-25T-7-19Z" fill="#c99a4b" />
  {/if}
</g>
