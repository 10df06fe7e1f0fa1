/** Fields and choices that the editors of all games have. */
import type { Player } from '../game';
import { inline, t } from '../i18n';
import PlayerMark from '../widgets/PlayerMark.svelte';
import type { Choice, ChoiceField } from './contract';

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const word = (key: string, label: string, on: boolean, run: () => void): Choice => ({
  key,
  label,
  on,
  run,
});

export const byChance = (on: boolean, run: () => void) =>
  word('chance', t('editor.chance'), on, run);

export function playerChoice(player: Player, on: boolean, run: () => void): Choice {
  const picture = inline(PlayerMark, { player }, '');
  return { key: String(player.index), label: player.name, picture, on, run };
}

export function seatField(
  name: string,
  label: string,
  players: Player[],
  seat: number,
  set: (seat: number) => void,
): ChoiceField {
  const seats = players.filter(({ kind }) => kind !== 'rival');
  const choices = seats.map((each) =>
    playerChoice(each, each.index === seat, () => set(each.index)),
  );
  return { name, label, choices };
}

/** Takes the first `value` out of a list. */
export function drop<Value>(values: Value[] | undefined, value: Value): void {
  if (values?.includes(value)) values.splice(values.indexOf(value), 1);
}

export function toggle<Value>(values: Value[], value: Value): void {
  if (values.includes(value)) drop(values, value);
  else values.push(value);
}

/** `values`, less one of each of `taken`. */
export function less<Value>(values: Value[], taken: Value[]): Value[] {
  const rest = [...values];
  for (const value of taken) drop(rest, value);
  return rest;
}
