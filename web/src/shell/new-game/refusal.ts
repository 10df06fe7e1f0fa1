import { api, Refusal, reply } from '../api/client';
import { problemText } from '../api/problems';
import type { GameInfo } from '../api/types';
import type { Options } from '../game';
import { hasMessage, t, type Values } from '../i18n';
import { isFile } from '../options';

/** Asks the engine whether it would take these options; gives its refusal, or `null`. */
export function checkOptions(game: string, players: number, options: Options): Promise<unknown> {
  const request = api.POST('/api/v1/games/{game}/check', {
    params: { path: { game } },
    body: { players, options },
  });
  return reply(request).then(
    () => null,
    (error) => error,
  );
}

/** Why a table was refused. A game words an option's faults as `<game>.<option>.<code>`. */
export function refusalText({ name, options }: GameInfo, error: unknown): string {
  const values = (error instanceof Refusal ? error.values : {}) as Values;
  const key = options.map((option) => `${name}.${option.name}.${values.code}`).find(hasMessage);
  return key ? t(key, values) : problemText(error);
}

/** The line of a file that a refusal names, since the box that holds the text has no numbers. */
export function faultyLine(game: GameInfo, options: Options, error: unknown): string | undefined {
  const file = game.options.find(isFile);
  const text = file && options[file.name];
  if (!(error instanceof Refusal) || typeof text !== 'string') return undefined;
  return text.split(/\r\r?\n|[\r\n\x85\u2028\u2029]/)[Number(error.values.line) - 1]?.slice(0, 120);
}
