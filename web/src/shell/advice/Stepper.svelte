<!-- Buttons that go along a line of play. `[` and `]` do so too, and the arrows off the table. -->
<script lang="ts">
  import Start from '~icons/lucide/chevron-first';
  import End from '~icons/lucide/chevron-last';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import { t } from '../i18n';
  import { tooltip } from '../widgets/tooltip.svelte';

  type Way = 'start' | 'back' | 'forward' | 'end';

  interface Props {
    atStart: boolean;
    atEnd: boolean;
    go: (way: Way) => void;
    /** Whether the arrows count on the table too, as nothing is played there. */
    still?: boolean;
  }

  const ICONS = { start: Start, back: Back, forward: Forward, end: End };
  const BRACKETS: Record<string, Way> = { '[': 'back', ']': 'forward' };
  const ARROWS: Record<string, Way> = { ArrowLeft: 'back', ArrowRight: 'forward' };

  let { atStart, atEnd, go, still = false }: Props = $props();
  const closed = (way: Way) => (way === 'start' || way === 'back' ? atStart : atEnd);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || target.closest('input, select, textarea, dialog')) return;
    // With a Chinese input method on, a key reports only where it lies on the keyboard.
    const byPlace = { BracketLeft: '[', BracketRight: ']' }[event.code];
    const key = event.key === 'Process' ? (byPlace ?? '') : event.key;
    const arrows = !event.altKey && (still || target.closest('aside, header'));
    const way = BRACKETS[key] ?? (arrows ? ARROWS[key] : undefined);
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    if (!closed(way)) go(way);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div>
  {#each Object.entries(ICONS) as [Way, typeof Start][] as [way, Icon] (way)}
    <button
      class={['btn icon', way]}
      data-action={`step-${way}`}
      data-repeatable
      aria-label={t(`line.${way}`)}
      aria-disabled={closed(way)}
      onclick={() => closed(way) || go(way)}
      {@attach tooltip(t(`line.${way}`))}
    >
      <Icon />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }
  button {
    flex: 1;
  }
  @media (max-width: 700px) and (min-height: 501px) {
    .start,
    .end {
      display: none;
    }
  }
</style>
