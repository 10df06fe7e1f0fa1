<script lang="ts">
  import { parts, type RichText } from '../i18n/rich';
  import PlayerName from './PlayerName.svelte';
  import Rich from './Rich.svelte';

  let { text }: { text: RichText } = $props();
</script>

{#each parts(text) as part, index (index)}
  {#if typeof part === 'string'}
    {part}
  {:else if 'strong' in part}
    <strong><Rich text={part.strong} /></strong>
  {:else if 'player' in part}
    <PlayerName player={part.player} />
  {:else}
    <span role="img" aria-label={part.label}><part.component {...part.props} /></span>
  {/if}
{/each}
