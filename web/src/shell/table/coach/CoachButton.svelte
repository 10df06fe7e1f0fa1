<script lang="ts">
  import type { CoachAction } from './coach';

  let { action }: { action: CoachAction } = $props();
</script>

<button
  class="btn primary"
  data-action={action.name}
  data-wide={action.name === 'follow' ? '' : undefined}
  onclick={action.run}
>
  {action.label}
</button>
