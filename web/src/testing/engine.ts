/** The real engine's output, and the languages to word it in, for tests. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { GameContext, GameEvent, Options } from '$shell/game';
import { language } from '$shell/i18n';
import { LOCALES, type Locale } from '$shell/i18n/locales';
import type { Plan } from '$shell/advice/plans';
import { afterEach, beforeAll, beforeEach, describe, expect, vi } from 'vitest';

// There is much to go through, perhaps on a busy machine.
vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

interface Samples {
  catalogue: unknown;
  data: {
    views: { options: Options }[];
    previews: unknown[];
    events: GameEvent[];
    reasons: Record<string, unknown>[];
  };
  plans: {
    decisions: string[];
    examples: Record<string, Plan>;
    positions: { decision: string; options: Options; catalogue?: unknown; plans: Plan[] }[];
  };
}

/** See `tests/client/samples.py`. */
export async function sample<Kind extends keyof Samples>(
  kind: Kind,
  game: string,
): Promise<Samples[Kind] & { catalogue: never; catalogues: never[] }> {
  const { stdout } = await promisify(execFile)(
    'python',
    ['-m', 'tests.client.samples', kind, game],
    { cwd: new URL('../../..', import.meta.url), maxBuffer: 2 ** 27 },
  );
  return JSON.parse(stdout);
}

export function contextOf<Catalogue>(
  catalogue: Catalogue,
  options: Options = {},
): GameContext<Catalogue> {
  const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name, index) => ({
    index,
    name,
    kind: 'person' as const,
    colour: '',
    symbol: '',
  }));
  return { catalogue, players, seat: 0, options };
}

export async function speak(locale: Locale, game: string): Promise<void> {
  await language.addGame(game);
  await language.use(locale);
}

/** Runs tests in each language. A message that is missing, or lacks a value, fails them. */
export function inEachLanguage(game: string, tests: () => void): void {
  describe.each(Object.keys(LOCALES) as Locale[])('%s', (locale) => {
    const complaints = new Set<string>();
    beforeAll(() => speak(locale, game));
    beforeEach(() => {
      complaints.clear();
      return vi.spyOn(console, 'error').mockImplementation((text) => complaints.add(text))
        .mockRestore;
    });
    afterEach(() => expect([...complaints]).toEqual([]));
    tests();
  });
}

/** The texts that show a message's key, or a value that is not there. */
export function garbled(texts: string[]): string[] {
  return [...new Set(texts)].filter((text) =>
    /^$|[a-z]\.[a-z]|undefined|NaN|object|[{}]/.test(text),
  );
}
