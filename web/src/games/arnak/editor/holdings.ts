/** The fields that a player's board and the rival's have in common. */
import type { CountField, Field } from '$shell/editor/contract';
import { drop } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import { counted } from '../text/names';
import { withCards } from './cards';
import { glyph } from './palettes';
import { holders, type ArnakDraft } from './setup';
import { trackIn } from './temple';

const MOST = 99;

export function counter(
  name: string,
  icon: string,
  count: number,
  set: (count: number) => void,
  most = MOST,
): CountField {
  return { name, label: t(`arnak.editor.count.${name}`), icon: glyph(icon), count, most, set };
}

/** How many more of something a player or the rival has, which the engine then picks. */
export function unknownField(
  draft: ArnakDraft,
  seat: number,
  name: 'items' | 'artifacts' | 'guardians',
) {
  const count = holders(draft.setup)[seat].unknown?.[name] ?? 0;
  return counter(name, name.slice(0, -1), count, (wanted) =>
    draft.change((setup) => {
      const holder = setup.players[seat] ? withCards(draft, setup, seat) : setup.rival!;
      holder.unknown = { ...holder.unknown, [name]: wanted };
    }),
  );
}

export function templeTilesField(draft: ArnakDraft, seat: number): Field {
  const { stacks } = trackIn(draft);
  const worths = [...new Set(Object.values(stacks).map(({ points }) => points))];
  const tile = (edit: (tiles: number[], points: number) => unknown) => (points: number) => ({
    key: String(points),
    label: counted('points', points),
    run: () => draft.change((setup) => edit((holders(setup)[seat].temple_tiles ??= []), points)),
  });
  return {
    name: 'temple_tiles',
    label: t('arnak.editor.temple_tiles'),
    chosen: (holders(draft.setup)[seat].temple_tiles ?? []).map(tile(drop)),
    choices: worths.sort((a, b) => a - b).map(tile((tiles, points) => tiles.push(points))),
  };
}
