<!-- The box's picture: a town climbing a hill to its castle, in the evening sun. -->
<script lang="ts">
  const id = $props.id();
  const ROOFS = ['#c63d2f', '#7f8a26', '#454857', '#c3cdd8', '#d2583a'];
  const WALLS = ['#fbf1dc', '#f4d9a0', '#efe0c4'];

  // Rows of houses from the top of the hill down, each [count, spread, y, scale].
  const STREETS = [
    [8, 330, 236, 0.72],
    [11, 520, 272, 0.86],
    [12, 690, 316, 1],
  ];
  const houses = STREETS.flatMap(([count, spread, y, scale], street) =>
    Array.from({ length: count }, (_, index) => {
      const along = index / (count - 1) - 0.5;
      const turn = index * 7 + street * 3;
      return {
        transform: `translate(${450 + along * spread} ${y + along * along * 70 + (turn % 3) * 4}) scale(${scale})`,
        height: 28 + (turn % 4) * 6,
        roof: ROOFS[turn % 5],
        wall: WALLS[turn % 3],
        gabled: index % 2 === 0,
      };
    }),
  );
  const TOWERS = [
    { x: 450, top: 92, half: 22, roof: 0 },
    { x: 404, top: 126, half: 14, roof: 2 },
    { x: 496, top: 120, half: 14, roof: 1 },
    { x: 358, top: 152, half: 16, roof: 3 },
    { x: 542, top: 152, half: 16, roof: 0 },
  ];
  const TREES = [20, 62, 104, 178, 262, 640, 722, 800, 846, 884];
</script>

<svg
  viewBox="0 24 900 356"
  width="100%"
  height="100%"
  preserveAspectRatio="xMidYMin slice"
  aria-hidden="true"
>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#5d9cc9" /><stop offset=".45" stop-color="#cfe0d8" /><stop
      offset=".7"
      stop-color="#ffdf9e"
    />
  </linearGradient>
  <rect width="900" height="380" fill="url(#{id}-sky)" />
  <circle cx="250" cy="170" r="74" fill="#fff3c455" />
  <circle cx="250" cy="170" r="42" fill="#fff6d6" />
  <path
    d="M90 100h120m-84-14h52M620 84h150m-104-14h62M742 138h96"
    stroke="#fffc"
    stroke-width="20"
    stroke-linecap="round"
  />
  <path d="M0 226 84 172l70 40 66-22 140 50 230-26 88-52 76 46 62-26 84 42v156H0Z" fill="#9bb5b4" />
  <path d="M0 258q120-52 260-6t380-10q140-40 260 10v128H0Z" fill="#7fa56c" />
  <path d="M-40 380Q190 290 320 210q130-36 260 0 130 80 360 170Z" fill="#a5c46c" />

  <g stroke="#4a3520" stroke-width="1.3" stroke-linejoin="round">
    {#each TOWERS as { x, top, half, roof }, index (x)}
      {#if index === 3}
        <path
          d="M358 214v-44h10v7h9v-7h10v7h9v-7h10v7h9v-7h70v7h9v-7h10v7h9v-7h10v7h9v-7h10v44Z"
          fill="#e9dcbd"
        />
        <path d="M438 214v-18a12 12 0 0 1 24 0v18Z" fill="#5a3f27" />
      {/if}
      <path d="M{x - half} 212V{top}h{2 * half}V212Z" fill="#fbf3df" />
      <path d="M{x + half / 3} 212V{top}H{x + half}V212Z" fill="#5a3f2726" stroke="none" />
      <path
        d="M{x - half - 5} {top} {x} {top - 2 * half} {x + half + 5} {top}Z"
        fill={ROOFS[roof]}
      />
      <path d="M{x} {top - 2 * half}v-13l15 4-15 4" fill="#f0c060" />
      <path d="M{x - 3} {top + 24}v-9a3 3 0 0 1 6 0v9Z" fill="#ffc94d" />
    {/each}
    {#each houses as { transform, height, roof, wall, gabled }, index (index)}
      <g {transform}>
        <path d="M-24 8V{-height}h48V8Z" fill={wall} />
        <path d="M12 8V{-height}h12V8Z" fill="#5a3f2722" stroke="none" />
        <path d="M11 {-height - 8}v-20h7v20Z" fill="#a85b3a" />
        <path
          d={gabled ? `M-29 ${-height}l29-28 29 28Z` : `M-28 ${-height}l9-21h38l9 21Z`}
          fill={roof}
        />
        <path d="M-16 {7 - height}h9v10h-9ZM5 {7 - height}h9v10H5Z" fill="#ffd45e" />
        <path d="M-5 8V-3a5 5 0 0 1 10 0V8Z" fill="#7a4524" />
      </g>
    {/each}
  </g>
  <path d="M0 352q220-14 450-10t450 10v28H0Z" fill="#5f8f46" />
  {#each TREES as x, index (x)}
    <g transform="translate({x} {346 + (index % 3) * 9})">
      <circle r="27" fill="#2f5f30" /><circle cx="-6" cy="-7" r="18" fill="#478239" />
    </g>
  {/each}
</svg>
