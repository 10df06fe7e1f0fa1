<!-- An architect's banner in a seat's colour, centred on the origin. -->
<script lang="ts">
  import { CREWS, INK } from './palette';

  let { seat }: { seat: number } = $props();
  const crew = $derived(CREWS[seat]);
</script>

<g stroke={INK} stroke-width="1.4" stroke-linejoin="round">
  <path d="M-13-18H13V21L0 12-13 21Z" fill={crew.base} />
  <path d="M-9-14V13M9-14V13" stroke={crew.dark} />
  <path d="M-17-21H17v4H-17Z" fill="#9a6a36" />
  <path d={crew.symbol} fill={crew.mark} stroke="none" transform="translate(0 -3) scale(1.1)" />
</g>
