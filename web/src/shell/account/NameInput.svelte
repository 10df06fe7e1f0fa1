<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { server } from '../api/server.svelte';

  let { value = $bindable(), ...rest }: HTMLInputAttributes & { value: string } = $props();
</script>

<input
  class="input"
  required
  pattern=".*\S.*"
  maxlength={server.info.limits.name}
  autocomplete="nickname"
  bind:value
  {...rest}
/>
