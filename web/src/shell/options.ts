/** A game's declared options in words, and in the links that share a deal. */
import type { GameInfo, OptionInfo } from './api/types';
import type { Options, OptionValue } from './game';
import { hasMessage, list, plain, t } from './i18n';

/** A text option with no values to suggest is given as a file. */
export function isFile(option: OptionInfo): boolean {
  return option.kind === 'text' && option.values.length === 0;
}

/** Of an option with a value for each seat: one seat's, or all, left to chance. */
export const RANDOM = 'random';

/** Each seat's value of such an option. */
export function bySeat(value: unknown, players: number): string[] {
  return Array.from({ length: players }, (_, seat) =>
    Array.isArray(value) ? (value[seat] ?? RANDOM) : RANDOM,
  );
}

function forSeats(value: unknown, players: number): OptionValue {
  const values = bySeat(value, players);
  return values.every((each) => each === RANDOM) ? RANDOM : values;
}

export function optionLabel(game: string, option: OptionInfo): string {
  return t(`${game}.option.${option.name}.label`);
}

export function valueLabel(
  game: string,
  option: OptionInfo,
  value: OptionValue | undefined,
): string {
  const base = `${game}.option.${option.name}`;
  if (Array.isArray(value)) return plain(list(value.map((each) => valueLabel(game, option, each))));
  if (option.per_seat && value === RANDOM) return t('common.random');
  if (value === null || value === undefined)
    return t(hasMessage(`${base}.auto`) ? `${base}.auto` : 'option.auto');
  if (isFile(option)) return t('option.own-file');
  if (hasMessage(`${base}.value.${value}`)) return t(`${base}.value.${value}`);
  return typeof value === 'boolean' ? t(value ? 'option.yes' : 'option.no') : String(value);
}

/** The options that apply to so many players and are not at their default. */
export function changedOptions(
  game: GameInfo,
  options: Record<string, unknown>,
  players: number,
): Options {
  const changed = game.options.filter(({ name, default: usual, solo_only }) => {
    const value = options[name] ?? usual;
    const empty = Array.isArray(value) && value.length === 0;
    return value !== usual && !empty && (players === 1 || !solo_only);
  });
  return Object.fromEntries(
    changed.map(({ name, per_seat }) => [
      name,
      per_seat ? forSeats(options[name], players) : (options[name] as OptionValue),
    ]),
  );
}

export interface Deal {
  players: number;
  seed: string;
  options: Options;
}

/** The new-game page with this deal filled in; `null` if it needs a file, which no link can hold. */
export function dealPath(game: GameInfo, { players, seed, options }: Deal): string | null {
  const changed = changedOptions(game, options, players);
  if (game.options.some((option) => isFile(option) && option.name in changed)) return null;
  const values = Object.entries({ players, seed, ...changed });
  return `/new/${game.name}?${new URLSearchParams(values.map(([name, value]) => [name, String(value)]))}`;
}

/** What a link asks for, and those of its parts that this game cannot do. */
export function readDeal(
  game: GameInfo,
  query: URLSearchParams,
): Partial<Deal> & { options: Options; ignored: string[] } {
  const deal: ReturnType<typeof readDeal> = { options: {}, ignored: [] };
  for (const [name, text] of query) {
    const option = game.options.find((each) => each.name === name);
    if (name === 'seed') deal.seed = text;
    else if (name === 'players') {
      const players = Number(text);
      if (Number.isInteger(players) && players >= game.min_players && players <= game.max_players)
        deal.players = players;
      else deal.ignored.push(`${name}=${text}`);
    } else if (option) {
      const value = readValue(option, text);
      if (value === undefined) deal.ignored.push(`${name}=${text}`);
      else deal.options[name] = value;
    }
  }
  return deal;
}

function readValue(option: OptionInfo, text: string): OptionValue | undefined {
  const find = (word: string) =>
    [...option.values, ...(option.per_seat ? [RANDOM] : [])].find(
      (value) => String(value) === word.trim().toLowerCase(),
    );
  if (option.kind !== 'several' || text === RANDOM) return find(text);
  const found = text.split(',').map(find);
  return found.every((value) => value !== undefined) ? found : undefined;
}

/** A seed as typed on any keyboard, in the digits that the server reads; `null` if it is none. */
export function cleanSeed(typed: string): string | null {
  const digits = typed.normalize('NFKC').replace(/\s/g, '');
  return /^(-?\d{1,77})?$/.test(digits) ? digits : null;
}
