/** The numbers that the rules and the tutorial quote. */
import type { Values } from '$shell/i18n';
import type { Catalogue } from '../types';

export function numbers({ castle, colours, ...catalogue }: Catalogue): Values {
  const { floor_size: floorSize, pools, pools_with_heap: heapPools } = castle;
  return {
    ...catalogue.start,
    gained: catalogue.banner_workers,
    display: catalogue.display_size,
    floorSize,
    pool: pools[0],
    topPool: pools.at(-1),
    leftOver: pools[0] * colours.length - floorSize,
    firstPrice: catalogue.printed_seals.filter((seal) => seal === colours[0]).length,
    heapPool: heapPools[0],
    heap: castle.heap * colours.length,
    fromHeap: floorSize - heapPools[0] * colours.length,
    reserves: castle.reserves,
  };
}
