<!-- The castle's courtyard, two squares wide and centred on the origin. It grows with the floors. -->
<script lang="ts">
  import { INK } from './palette';

  let { floor }: { floor: number } = $props();
  const height = $derived(floor === 2 ? 30 : 42);
</script>

<g stroke={INK} stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
  {#if floor === 1}
    <path
      d="M8 20V8h14v12ZM22 20V8h14v12ZM36 20V8h14v12ZM15 8V-4h14V8ZM29 8V-4h14V8Z"
      fill="#efe5cd"
    />
    <path d="M-44 21-32-20-20 21M-40 8h16M-46-12-2-25" fill="none" stroke-width="5" />
    <path
      d="M-44 21-32-20-20 21M-40 8h16M-46-12-2-25"
      fill="none"
      stroke="#c8914c"
      stroke-width="2.8"
    />
    <path d="M-3-24V-6M-45-12V2" />
    <path d="M-10-6H4V5h-14Z" fill="#efe5cd" />
    <circle cx="-45" cy="7" r="7" fill="#a8733a" />
  {:else}
    <path d="M-40 22V0h80v22Z" fill="#e6dabd" />
    <path d="M-43 1-36-13H36L43 1Z" fill="#3f6f93" />
    <path d="M-15 22v{-height}h30V22Z" fill="#f5edd8" />
    <path d="M-19 {23 - height} 0 {2 - height} 19 {23 - height}Z" fill="#4f86ad" />
    <path d="M0 {2 - height} 19 {23 - height}H6Z" fill="#0003" stroke="none" />
    <path d="M-6 22V10a6 6 0 0 1 12 0v12Z" fill="#6b4426" />
    <path d="M-29 13V6h5v7ZM24 13V6h5v7Z" fill="#ffd45e" />
    {#each [-48, 48] as x (x)}
      <g transform="translate({x} 22)">
        <path d="M-8 0v{4 - height}H8V0Z" fill="#f5edd8" />
        <path d="M-11 {5 - height} 0 {-14 - height} 11 {5 - height}Z" fill="#4f86ad" />
        <path d="M-2 {18 - height}v-7h4v7Z" fill="#ffd45e" />
      </g>
    {/each}
    {#if floor > 2}<path d="M0-40v-11l13 3.5L0-44" fill="#f0c060" />{/if}
  {/if}
</g>
