import type { TableInfo } from './api/types';
import type { Player } from './game';
import { gameBox } from './games';
import { t } from './i18n';

/** A table, or a position that is none. */
type Seating = Pick<TableInfo, 'game' | 'seats' | 'result'>;

const SYMBOLS = [
  'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z',
  'M12 3l9.5 16.5h-19z',
  'M5 5h14v14H5z',
  'M12 2l10 10-10 10L2 12z',
];
const RIVAL_SYMBOL = 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4 5.8 21.1l1.6-7L2 9.3l7.1-.7z';

function newPlayer(game: string, index: number, name: string, kind: Player['kind']): Player {
  const rival = kind === 'rival';
  const look = index % SYMBOLS.length;
  return {
    index,
    name,
    kind,
    colour: rival
      ? 'var(--seat-rival)'
      : (gameBox(game)?.seatColours?.[index] ?? `var(--seat-${look})`),
    symbol: rival ? RIVAL_SYMBOL : SYMBOLS[look],
  };
}

export function sameName(one: string, other: string): boolean {
  const asRead = (name: string) =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
  return asRead(one) === asRead(other);
}

/** What tells a player from a namesake: the start of their id. */
export function tagOf(id: string): string {
  return id.slice(0, 4);
}

/** The server keeps chosen names apart, but not those of an import, nor a name from a default. */
function seatNames(table: Seating): string[] {
  const names: string[] = [];
  for (const [index, { kind, program }] of table.seats.entries()) {
    const own = seatName(table, index);
    const wanted = program ? t('player.program', { name: own }) : own;
    const inUse = (name: string) =>
      names.some((each, n) => table.seats[n].kind !== 'open' && sameName(each, name));
    let name = wanted;
    for (let number = 2; kind !== 'open' && inUse(name); number++) name = `${wanted} ${number}`;
    names.push(name);
  }
  return names;
}

function seatName({ seats }: Seating, index: number): string {
  const { kind, name, bot, invitation } = seats[index];
  if (invitation && !invitation.declined) return invitation.name;
  if (name) return name;
  if (kind === 'open') return t('player.open');
  if (kind === 'person') return t('player.person', { number: index + 1 });
  const alike = seats.filter((seat) => seat.kind === 'bot' && seat.bot === bot);
  const level = t(`bot.${bot}`);
  if (alike.length === 1) return t('player.bot', { level });
  return t('player.numbered-bot', { level, number: alike.indexOf(seats[index]) + 1 });
}

function kindOf({ program, bot }: Seating['seats'][number]): Player['kind'] {
  if (program) return 'program';
  return bot ? 'bot' : 'person';
}

/** The seats, then as many rivals as it takes to match `scores` entries on the score sheet. */
export function playersOf(table: Seating, scores = table.result?.scores.length ?? 0): Player[] {
  const names = seatNames(table);
  return Array.from({ length: Math.max(table.seats.length, scores) }, (_, index) =>
    index < table.seats.length
      ? newPlayer(table.game, index, names[index], kindOf(table.seats[index]))
      : newPlayer(table.game, index, t('player.rival'), 'rival'),
  );
}
