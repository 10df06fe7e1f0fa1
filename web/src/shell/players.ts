import type { Player } from './game';

const SYMBOLS = [
  'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z',
  'M12 3l9.5 16.5h-19z',
  'M5 5h14v14H5z',
  'M12 2l10 10-10 10L2 12z',
];
const RIVAL_SYMBOL = 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4 5.8 21.1l1.6-7L2 9.3l7.1-.7z';

export function newPlayer(index: number, name: string, kind: Player['kind']): Player {
  const rival = kind === 'rival';
  const look = index % SYMBOLS.length;
  return {
    index,
    name,
    kind,
    colour: `var(--seat-${rival ? 'rival' : look})`,
    symbol: rival ? RIVAL_SYMBOL : SYMBOLS[look],
  };
}
