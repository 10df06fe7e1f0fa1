<script lang="ts">
  import { isRefusal } from '$shell/api/client';
  import { t } from '$shell/i18n';
  import Squares from '../board/Squares.svelte';
  import { squareLabel } from '../text/about';
  import type { Table } from '../types';
  import type { Town } from './town.svelte';

  let { town }: { town: Town } = $props();
  const { view, players, setup, fault, at } = $derived(town.draft);
  const picked = $derived(at === 'town' ? town.picked : []);
  const refused = $derived.by(() => {
    if (!isRefusal(fault, 'bad-option')) return [];
    const { at: path, square } = fault.values;
    const building = setup.buildings[Number(/^buildings\[(\d+)/.exec(String(path))?.[1])];
    return building?.squares.split(' ') ?? [String(square)];
  });
</script>

<Squares
  columns={view.layout.width}
  rows={view.layout.height}
  name={t('arkadia.editor.town')}
  label={(square) => squareLabel({ view, players } as Table, square)}
  marked={picked}
  faulty={[...refused, ...(town.isMisshapen ? picked : [])]}
  onpick={(square) => town.pick(square)}
/>
