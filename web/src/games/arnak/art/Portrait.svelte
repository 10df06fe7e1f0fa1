<!-- An assistant's face: all are made from a few hats, coats and haircuts. -->
<script lang="ts">
  let { of }: { of: string } = $props();

  const HATS = {
    none: '',
    top: 'M13 2h14v9h5v2.5H8V11h5z',
    pith: 'M10 12q0-9 10-9t10 9l5 3.5q-15-3.5-30 0z',
    cap: 'M10.5 14q-1-9 10-9t9.5 7l5 3q-12-3-24.5-1z',
    wrap: 'M10 17Q7 4 20 4t10 13q-4-6-10-7-6 1-10 7z',
    brim: 'M13 11l1-7 6 1.5L26 4l1 7 9-1q-2 5-16 4.5T4 10z',
    peaked: 'M8 7q12-6 24 0l-3 5 1 3H10l1-3z',
    helmet: 'M9.5 25Q7 5 20 5t10.5 20L28 24V15H12v9z',
  };
  const HAIR = {
    short: 'M11 19Q9 7 20 7t9 12z',
    long: 'M8 33Q6 6 20 6t12 27z',
    bun: 'M10 22Q8 8 16 7a4.5 4.5 0 1 1 8 0q8 1 6 15z',
  };
  const EXTRAS = {
    none: '',
    moustache: 'M20 23q4-2 6 2-4 1-6-.5-2 1.5-6 .5 2-4 6-2z',
    beard: 'M12 20q2 5 8 3 6 2 8-3 1 13-8 13t-8-13z',
  };
  type Look = [
    skin: string,
    hairColour: string,
    coat: string,
    hair: keyof typeof HAIR,
    hat: keyof typeof HATS,
    extra: keyof typeof EXTRAS,
    glasses?: boolean,
  ];
  const LOOKS: Record<string, Look> = {
    banker: ['#f1c7a1', '#8d8d8d', '#2d2f3a', 'short', 'top', 'moustache'],
    scribe: ['#e9bd8f', '#1f1a17', '#7a3d78', 'bun', 'none', 'none', true],
    porter: ['#8a5636', '#1f1a17', '#b5502b', 'short', 'cap', 'none'],
    dealer: ['#c08a5a', '#2a1d14', '#22756d', 'short', 'wrap', 'beard'],
    curator: ['#f3cfb0', '#e4e0d8', '#5a4632', 'short', 'none', 'beard', true],
    scout: ['#b97c4e', '#2a1d14', '#55732e', 'long', 'brim', 'none'],
    pilot: ['#f3cba6', '#b5541f', '#6e4320', 'long', 'helmet', 'none', true],
    driver: ['#e5b482', '#3a2616', '#3f6b3a', 'short', 'cap', 'moustache'],
    captain: ['#d9a273', '#f0eee8', '#1d3d70', 'short', 'peaked', 'beard'],
    bargainer: ['#7d4c2f', '#17120f', '#c2342e', 'long', 'wrap', 'none'],
    restorer: ['#f0c9a4', '#d6a53c', '#35689a', 'bun', 'none', 'none'],
    navigator: ['#dcae7e', '#17120f', '#b39a5c', 'long', 'pith', 'none'],
    guide: ['#9a6238', '#17120f', '#c98a1f', 'short', 'brim', 'moustache'],
    smuggler: ['#e2b088', '#5a1f14', '#33304a', 'long', 'cap', 'none'],
    prospector: ['#efc29c', '#b5541f', '#7a5a2e', 'short', 'pith', 'beard'],
  };
  const [skin, hairColour, coat, hair, hat, extra, glasses] = $derived(LOOKS[of]!);
</script>

<svg viewBox="2 0 36 40" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  <g stroke="#241a10" stroke-width="0.7" stroke-linejoin="round">
    <path d={HAIR[hair]} fill={hairColour} />
    <path d="M4 41q0-10 12-11h8q12 1 12 11z" fill={coat} />
    <path d="M16 29l4 10 4-10z" fill="#fbf3dc" />
    <path d="M12 15q6 0 10-4 2 3 6 4v5q0 10-8 10t-8-10z" fill={skin} />
    <path d={EXTRAS[extra]} fill={hairColour} />
    <path d={HATS[hat]} fill={coat} />
    <path d="M17.5 26q2.5 1.5 5 0M20 19.5l-.7 2.5h1.4" fill="none" />
    <path d="M16.5 18.5v.5M23.5 18.5v.5" stroke-width="1.8" stroke-linecap="round" />
    {#if glasses}
      <circle cx="16.4" cy="18.8" r="2.9" fill="#fff4" />
      <circle cx="23.6" cy="18.8" r="2.9" fill="#fff4" />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
