/** What was last chosen for a game, which the form starts from and one click plays again. */
import type { BotLevel, GameInfo } from '../api/types';
import type { Options } from '../game';
import { changedOptions } from '../options';
import { recall, remember } from '../storage';

export function usualSoloOptions(game: GameInfo): Options {
  return changedOptions(game, recall(`solo.${game.name}`, {}), 1);
}

export function rememberSoloOptions(game: GameInfo, options: Options): void {
  remember(`solo.${game.name}`, options);
}

export function usualBot(): BotLevel {
  return recall<BotLevel>('bot', 'normal');
}

export function rememberBot(level: BotLevel): void {
  remember('bot', level);
}
