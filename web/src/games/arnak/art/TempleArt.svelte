<!-- The stepped temple behind the research track, painted to the size that it is given. -->
<script lang="ts">
  import Condor from '~icons/game-icons/condor-emblem';
  import Fern from '~icons/game-icons/fern';
  import Monkey from '~icons/game-icons/monkey';
  import Lizard from '~icons/game-icons/gecko';
  import Leaf from '~icons/game-icons/monstera-leaf';
  import Serpent from '~icons/game-icons/snake-totem';
  import { disc, scatter } from './scatter';

  interface Props {
    width: number;
    height: number;
    /** Where the shrine ends and the terraces begin, from the top. */
    shrine: number;
    temple: string;
  }
  let { width: w, height: h, shrine, temple }: Props = $props();
  const id = $props.id();

  const Emblem = $derived({ snake: Serpent, monkey: Monkey, lizard: Lizard }[temple] ?? Condor);
  const STEPS = [0.25, 0.15, 0.04];
  const trees = $derived.by(() => {
    const next = scatter(5);
    return [0.55, 0.75].map((top) =>
      Array.from({ length: 36 }, () =>
        disc(next() * w, shrine * (top + next() * 0.4), 9 + next() * 12),
      ).join(''),
    );
  });
  const vines = $derived.by(() => {
    const next = scatter(9);
    let leaves = '';
    for (let y = shrine; y < h; y += 5) {
      const reach = Math.sin(y / 37) * 5;
      leaves += disc(reach + next() * 5 - 2, y, 2 + next() * 3);
      leaves += disc(w + reach - next() * 5 + 2, y, 2 + next() * 3);
    }
    return leaves;
  });
  /** Lianas hang from the Monkey Temple, and lava runs down the Lizard Temple. */
  const strands = $derived.by(() => {
    const next = scatter(3);
    return [0.035, 0.12, 0.88, 0.965]
      .map((x) => {
        const sway = () => (next() - 0.5) * 22;
        const bends = Array.from({ length: 14 }, () => `q${sway()} ${h / 30} 0 ${h / 15}`);
        return `M${x * w} ${shrine * 0.75}${bends.join('')}`;
      })
      .join('');
  });
  const emblem = $derived(shrine * 0.42);
</script>

<svg viewBox="0 0 {w} {h}" class={temple} aria-hidden="true">
  <linearGradient id="{id}-air" x2="0" y2="1">
    <stop offset="0" stop-color="var(--sky-high)" />
    <stop offset="1" stop-color="var(--sky-low)" />
  </linearGradient>
  <linearGradient id="{id}-depth" x2="0" y2="1">
    <stop offset="0.2" stop-color="var(--deep)" stop-opacity="0" />
    <stop offset="1" stop-color="var(--deep)" stop-opacity="0.55" />
  </linearGradient>
  <pattern id="{id}-blocks" width="56" height="28" patternUnits="userSpaceOnUse">
    <rect width="56" height="28" fill="var(--stone)" />
    <path d="M1 1h27v12H1zM15 15h27v12H15z" fill="#fff" opacity="0.08" />
    <path d="M0 .5h56M0 14.5h56M.5 0v14M28.5 0v14M14.5 14v14M42.5 14v14" stroke="#0003" />
  </pattern>
  <rect width={w} height={shrine * 0.8} fill="url(#{id}-air)" />
  <rect y={shrine * 0.75} width={w} height={h} fill="var(--deep)" />
  <path d={trees[0]} fill="var(--far-leaf)" />
  <path d={trees[1]} fill="var(--leaf)" />
  {#each STEPS as inset, step (step)}
    {const y = $derived(5 + (shrine * step) / 4.1)}
    <rect x={w * inset} {y} width={w * (1 - 2 * inset)} height={h} fill="url(#{id}-blocks)" />
    <rect x={w * inset - 3} y={y - 2} width={w * (1 - 2 * inset) + 6} height="5" class="ledge" />
  {/each}
  <rect y={shrine} width={w} height={h} fill="url(#{id}-blocks)" />
  <rect width={w} height={h} fill="url(#{id}-depth)" />
  {#if temple === 'monkey' || temple === 'lizard'}
    <path d={strands} class="strand" stroke="var(--strand-edge)" stroke-width="6" />
    <path d={strands} class="strand" stroke="var(--strand)" stroke-width="2.5" />
  {/if}
  <g transform="translate({w / 2} 0) scale({Math.min(1, shrine / 130)})" stroke-linejoin="round">
    {#if temple === 'lizard'}
      <path d="M-96 42Q-48 32-26 9h52Q48 32 96 42z" fill="#2a1c20" stroke="var(--deep)" />
      <path d="M-26 9q26-8 52 0l9 13-11-5-2 17-9-16-7 9-7-10-10 20-3-19-13 6z" fill="#ff7a1f" />
      <path
        d="M-19 9q19-5 38 0-19 6-38 0M-12 4l-5-4M0 3V0M12 4l5-4"
        fill="#ffe066"
        stroke="#ffe066"
        stroke-width="2"
      />
    {:else if temple === 'monkey'}
      <g fill="var(--trim)" stroke="var(--deep)" stroke-width="1.5">
        <circle cx="-21" cy="19" r="7" /><circle cx="21" cy="19" r="7" />
        <ellipse cy="21" rx="19" ry="18" />
        <path d="M0 14q-13-9-13 4 0 4 4 6-5 12 9 12t9-12q4-2 4-6 0-13-13-4z" fill="#fff0dc" />
        <path
          d="M-6 17v3M6 17v3M-5 29q5 4 10 0M-1.5 25h3"
          fill="none"
          stroke-width="2.5"
          stroke-linecap="round"
        />
      </g>
    {/if}
  </g>
  {#if temple === 'bird' || temple === 'snake'}
    <path d="M{w / 2 - 16} {shrine * 0.3}V22q16-20 32 0V{shrine * 0.3}z" fill="var(--deep)" />
    <circle cx={w / 2} cy="23" r="5" fill="var(--trim)" />
  {/if}
  <g color="var(--trim)" stroke="var(--deep)" stroke-width="14" paint-order="stroke">
    {#each [1, -1] as facing (facing)}
      <g transform="translate({facing < 0 ? w : 0} 0) scale({facing} 1)">
        <Emblem x={w * 0.02} y={shrine * 0.08} width={emblem} height={emblem} />
      </g>
    {/each}
  </g>
  <path d={vines} fill="var(--leaf)" />
  <g color="var(--far-leaf)">
    <Fern x={-14} y={h - 62} width="70" height="70" />
    <Leaf x={w - 46} y={h - 50} width="60" height="60" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    --sky-high: #6db9dd;
    --sky-low: #f4efd2;
    --stone: #c9a566;
    --trim: #ffdb70;
    --deep: #33290f;
    --leaf: #2c713a;
    --far-leaf: #5da24a;
  }
  .snake {
    --sky-high: #3b2a63;
    --sky-low: #f2a273;
    --stone: #5d8378;
    --trim: #8df0bd;
    --deep: #0c1f26;
    --leaf: #1b5250;
    --far-leaf: #3c8a72;
  }
  .monkey {
    --sky-high: #3fb5a8;
    --sky-low: #fdf3b4;
    --stone: #c46a44;
    --trim: #ffd27a;
    --deep: #3a160b;
    --leaf: #1f7a3c;
    --far-leaf: #7cc043;
    --strand: #8fd14f;
    --strand-edge: #1c5a2a;
  }
  .lizard {
    --sky-high: #3a1420;
    --sky-low: #f2702e;
    --stone: #54464c;
    --trim: #ff9d3c;
    --deep: #160b0e;
    --leaf: #2d2226;
    --far-leaf: #6b3a2c;
    --strand: #ffd04a;
    --strand-edge: #d8431a;
  }
  .strand {
    fill: none;
    stroke-linecap: round;
  }
  .ledge {
    fill: var(--trim);
    stroke: #0005;
  }
</style>
