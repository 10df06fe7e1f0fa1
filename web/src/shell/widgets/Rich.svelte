<script lang="ts">
  import { parts, type RichText } from '../i18n/rich';
  import PlayerName from './PlayerName.svelte';
  import Rich from './Rich.svelte';

  let { text }: { text: RichText } = $props();
  const all = $derived(parts(text));

  /** The punctuation after an icon, which browsers would otherwise let start a line. */
  function closing(index: number): string {
    const [part, next] = [all[index], all[index + 1]];
    if (typeof part !== 'object' || !('component' in part) || typeof next !== 'string') return '';
    return /^[),.;），。；、]*/.exec(next)![0];
  }
</script>

{#each all as part, index (index)}
  {#if typeof part === 'string'}
    {part.slice(closing(index - 1).length)}
  {:else if 'strong' in part}
    <strong><Rich text={part.strong} /></strong>
  {:else if 'player' in part}
    <PlayerName player={part.player} />
  {:else}
    <span class={{ whole: closing(index) }}>
      <span role="img" aria-label={part.label}><part.component {...part.props} /></span>{closing(
        index,
      )}
    </span>
  {/if}
{/each}

<style>
  .whole {
    white-space: nowrap;
  }
  /* As a block of its own it can wrap inside, and still allows no break after it. */
  .whole > [role='img'] {
    display: inline-block;
    white-space: normal;
  }
</style>
