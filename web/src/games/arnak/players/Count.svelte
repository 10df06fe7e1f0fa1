<!-- How many of something a player has. -->
<script lang="ts">
  import { tooltip } from '$shell/widgets';
  import Glyph from '../art/Glyph.svelte';
  import { counted } from '../text/names';

  interface Props {
    of: string;
    n: number;
    label?: string;
    /** The name by which flying pieces find it. */
    held?: string;
  }
  let { of, n, label, held }: Props = $props();
  const words = $derived(label ?? counted(of, n));
</script>

<span role="img" aria-label={words} data-held={held ?? of} {@attach tooltip(words)}>
  <Glyph name={of} />
  {#key n}<b class={{ none: !n }}>{n}</b>{/key}
</span>

<style>
  span {
    display: flex;
    flex-direction: var(--count-direction, row);
    align-items: center;
    gap: 0 0.12em;
    line-height: 1.1;
  }
  b {
    font-variant-numeric: tabular-nums;
    animation: bump 0.4s ease-out;
  }
  .none {
    color: var(--ink-soft);
    font-weight: 400;
  }
  @keyframes bump {
    from {
      scale: 1.6;
    }
  }
</style>
