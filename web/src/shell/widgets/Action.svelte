<!-- A button for something that the server does: it takes one click at a time and shows a failure. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { attempt } from '../api/problems';

  let {
    run,
    class: look,
    children,
    ...rest
  }: { run: () => Promise<unknown> } & HTMLButtonAttributes = $props();
  let running = $state(false);

  async function click(): Promise<void> {
    if (running) return;
    running = true;
    await attempt(run);
    running = false;
  }
</script>

<button type="button" class={['btn', look]} aria-disabled={running} onclick={click} {...rest}>
  {@render children?.()}
</button>
