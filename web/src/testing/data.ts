/** What any game's types, log and refusals must keep to. */
import type { GameModule } from '$shell/game';
import type { LoadedGame } from '$shell/games';
import { plain } from '$shell/i18n';
import { eventLine } from '$shell/table/drawer/log';
import { reasonText } from '$shell/table/frame/reasons';
import { expect, test } from 'vitest';
import { DeclaredTypes } from './drift';
import { contextOf, garbled, inEachLanguage, sample } from './engine';

/** `types` exports `View`, `Previews`, `Catalogue` and the type that `event` names. */
export async function testData(
  name: string,
  types: URL,
  event: string,
  words: Pick<GameModule, 'logLine' | 'reasonText'>,
  expansions: string[] = [],
) {
  const all = await Promise.all([name, ...expansions].map((each) => sample('data', each)));
  const views = all.flatMap((each) => each.views);
  const declared = new DeclaredTypes(types);
  const samples = {
    Catalogue: all.flatMap((each) => each.catalogues),
    View: views,
    Previews: all.flatMap((each) => each.previews),
    [event]: all.flatMap((each) => each.events),
  };

  test('the types are those of what the engine sends', () => {
    expect(declared.drift(samples)).toEqual([]);
  });

  test('a key that is added, dropped or changed is noticed', () => {
    const { options, ...view } = views[0];
    expect(declared.drift({ View: [{ ...view, settings: options, turn: '1' }] })).toEqual(
      expect.arrayContaining([
        'View.settings is not declared',
        'View.options is missing',
        'View.options is never sent',
        'View.turn cannot be "1"',
      ]),
    );
  });

  inEachLanguage(name, () => {
    const game = { name, module: words } as LoadedGame;

    test.each(all)('every event and refusal is in words: %#', ({ catalogue, events, reasons }) => {
      const context = contextOf(catalogue);
      const lines = [
        ...events.map((each) => eventLine(game.module, each, context)),
        ...reasons.map((reason) => reasonText(game, reason, context)),
      ];
      expect(garbled(lines.filter((line) => line !== null).map(plain))).toEqual([]);
    });
  });
}
