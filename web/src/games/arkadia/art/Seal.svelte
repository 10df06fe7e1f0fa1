<!-- A wax seal, 40 units across, centred on the origin. -->
<script lang="ts" module>
  const LOBES = 11;
  const point = (step: number) => {
    const angle = (step / LOBES) * 2 * Math.PI;
    return `${(17 * Math.sin(angle)).toFixed(1)} ${(-17 * Math.cos(angle)).toFixed(1)}`;
  };
  const lobes = Array.from({ length: LOBES }, (_, step) => `A7 7 0 0 1 ${point(step + 1)}`);
  const WAX = `M${point(0)}${lobes.join('')}Z`;
</script>

<script lang="ts">
  import type { Colour } from '../types';
  import { FAMILIES } from './palette';

  let { colour }: { colour: Colour } = $props();
  const family = $derived(FAMILIES[colour]);
</script>

<path d={WAX} fill="#0005" transform="translate(1 2.5)" stroke="#0002" stroke-width="3" />
<path d={WAX} fill="none" stroke="#fff6dd" stroke-width="3.6" stroke-linejoin="round" />
<path d={WAX} fill={family.mid} stroke={family.dark} stroke-linejoin="round" />
<circle r="14" fill={family.base} stroke={family.dark} stroke-opacity=".6" />
<path d="M-14.6-6A16 16 0 0 1 2-15.8" fill="none" stroke={family.light} stroke-width="1.6" />
<path d={family.emblem} fill={family.mark} transform="scale(1.04)" />
