<!-- A plan's reasons, each marked as for it or against it. -->
<script lang="ts">
  import Equal from '~icons/lucide/equal';
  import Against from '~icons/lucide/minus';
  import For from '~icons/lucide/plus';
  import type { GameContext, Merit } from '../game';
  import Rich from '../widgets/Rich.svelte';
  import { whyText, type Game, type Rivals } from './why';

  interface Props {
    game: Game;
    merits: Merit[];
    rivals: Rivals;
    context: GameContext<unknown>;
  }

  let { game, merits, rivals, context }: Props = $props();
  const ICONS = { plan: For, alternative: Against, neither: Equal };
</script>

<ul class="bare-list" data-why>
  {#each merits as merit, index (index)}
    {const side = $derived(['close', 'only'].includes(merit.kind) ? 'neither' : merit.favours)}
    {const Icon = $derived(ICONS[side])}
    {#each whyText(game, [merit], rivals, context) as text, line (line)}
      <li><span class={side} aria-hidden="true"><Icon /></span><span><Rich {text} /></span></li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
  }
  [aria-hidden] {
    display: grid;
    place-items: center;
    width: 16px;
    height: 16px;
    margin-top: 2px;
    border-radius: 50%;
    background: var(--ink-soft);
    color: var(--surface);
    font-size: 10px;
  }
  .plan {
    background: var(--accent);
  }
  .alternative {
    background: var(--danger);
  }
</style>
