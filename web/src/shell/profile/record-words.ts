import { server } from '../api/server.svelte';
import type { OptionValue } from '../game';
import { gameBox } from '../games';
import { optionLabel, valueLabel } from '../options';
import { isSet } from './record';

/** The options that set a solo game apart in the record: "Bird Temple", "Difficulty 2". */
export function soloOptionWords(game: string, options: Record<string, unknown>): string[] {
  const by = gameBox(game)?.recordBy ?? [];
  return (server.game(game)?.options ?? [])
    .filter(({ name }) => by.includes(name) && isSet(options[name]))
    .map((option) => {
      const value = options[option.name] as OptionValue;
      const [label, text] = [optionLabel(game, option), valueLabel(game, option, value)];
      if (value === true) return label;
      return typeof value === 'number' ? `${label} ${text}` : text;
    });
}
