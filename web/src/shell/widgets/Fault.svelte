<!-- Says what went wrong, if anything did. -->
<script lang="ts">
  import { problemText } from '../api/problems';

  let { error }: { error: unknown } = $props();
</script>

{#if error}<p class="fault" role="alert">{problemText(error)}</p>{/if}
