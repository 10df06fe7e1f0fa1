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
  return recall<BotLevel>('bot', 'beginner');
}

/** Someone who has finished games, but has chosen no level in this browser, is no beginner. */
export function noteRecord(finished: { seats: { kind: string; bot: string | null }[] }[]): void {
  if (!finished.length || recall('bot', '')) return;
  const last = finished.flatMap(({ seats }) => seats).find(({ kind }) => kind === 'bot');
  remember('bot', last?.bot ?? 'normal');
}

export function rememberBot(level: BotLevel): void {
  remember('bot', level);
}
