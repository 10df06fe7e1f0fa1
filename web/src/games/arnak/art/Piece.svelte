<!-- A player's wooden piece, in their colour and with their symbol. -->
<script lang="ts">
  import type { Player } from '$shell/game';

  interface Props {
    kind: 'archaeologist' | 'glass' | 'notebook';
    player: Player;
    /** Tells the piece apart from the player's others, so that it can be seen to move. */
    glide?: string;
    glideFrom?: string;
  }
  let { kind, player, glide, glideFrom }: Props = $props();

  const SHAPES = {
    archaeologist: {
      outline:
        'M12 2h8l1 4 5 1.5-5.5 1.5q0 3-1 3.5 8 1.5 9.5 5.5l-1.5 2.5-5.5-1.5 4 10h-7l-3-4-3 4H6l4-10-5.5 1.5L3 18q1.5-4 9.5-5.5-1-.5-1-3.5L6 7.5 11 6z',
      mark: 'translate(11.5 13.5) scale(.375)',
    },
    glass: {
      outline: 'M22.5 19.5l7.5 7-3.5 3.5-7-7.5a11.3 11.3 0 1 1 3-3z',
      mark: 'translate(5.8 5.8) scale(.6)',
    },
    notebook: {
      outline: 'M6 2h18q3 0 3 3v21q0 3-3 3H6zM10 2v27',
      mark: 'translate(12 9) scale(.54)',
    },
  };
  const shape = $derived(SHAPES[kind]);
</script>

<svg viewBox="0 0 32 33" aria-hidden="true" data-glide={glide} data-glide-from={glideFrom}>
  <path d={shape.outline} transform="translate(.6 1.6)" stroke="#140e06" stroke-width="3" />
  <path d={shape.outline} style:fill={player.colour} stroke="#fff" stroke-width="1.5" />
  <path d={player.symbol} transform={shape.mark} fill="#fff" />
</svg>

<style>
  svg {
    position: relative;
    z-index: 3;
    flex: none;
    width: var(--piece, 2em);
    height: var(--piece, 2em);
    overflow: visible;
    stroke-linejoin: round;
    vertical-align: middle;
    pointer-events: none;
  }
</style>
