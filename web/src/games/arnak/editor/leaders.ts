/** A leader's own pieces. Each field is there if the leader has that piece. */
import type { Field, Place } from '$shell/editor/contract';
import { word } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import { aboutSnack } from '../text/leaders';
import { leaderName, placeName } from '../text/names';
import type { LeaderPieces } from '../types';
import { cardsOf, palette, removable } from './palettes';
import type { ArnakDraft } from './setup';

const MOST = 9;

function leaderFields(draft: ArnakDraft, seat: number): Field[] {
  const { catalogue, dealt, setup } = draft;
  const { board, pieces: atFirst } = dealt.players[seat];
  const given = setup.players[seat].pieces;
  const pieces = { ...atFirst, ...given };
  const { printed } = catalogue.boards![board!];
  const set = (changed: LeaderPieces) =>
    draft.change(({ players }) => (players[seat].pieces = { ...given, ...changed }));
  const label = (name: string) => t(`arnak.editor.leader.${name}`);
  const fields: Field[] = [];

  for (const name of ['specialist', 'restocked'] as const) {
    if (pieces[name] === undefined) continue;
    const choices = [false, true].map((on) =>
      word(String(on), t(on ? 'option.yes' : 'option.no'), pieces[name] === on, () =>
        set({ [name]: on }),
      ),
    );
    fields.push({ name, label: label(name), choices });
  }
  for (const name of ['eagle', 'ritual_cards', 'ritual_tiles'] as const) {
    const count = pieces[name];
    if (count === undefined) continue;
    const most = printed.eagle?.length ?? MOST;
    fields.push({ name, label: label(name), count, most, set: (n) => set({ [name]: n }) });
  }
  for (const [name, count] of Object.entries(pieces.suitcase ?? {})) {
    const pack = (n: number) => set({ suitcase: { ...pieces.suitcase, [name]: n } });
    fields.push({ name, label: label(name), count, most: MOST, set: pack });
  }
  const open = Object.keys(dealt.sites).filter(
    (site) => !dealt.sites[site].idol || setup.sites[site]?.tile,
  );
  pieces.snacks?.forEach((snack, at) => {
    const state = (key: string, text: string, used: boolean, site: string | null) =>
      word(key, text, snack.used === used && snack.site === site, () =>
        set({ snacks: pieces.snacks!.with(at, { used, site }) }),
      );
    const choices = [
      state('unused', label('unused'), false, null),
      state('used', label('used'), true, null),
      ...open.map((site) => state(site, placeName(site), true, site)),
    ];
    fields.push({ name: `snack-${at + 1}`, label: aboutSnack(catalogue, at + 1).title, choices });
  });
  if (pieces.archive) {
    fields.push({
      name: 'archive',
      label: t('arnak.leader.professor.board'),
      look: 'card',
      chosen: removable(draft, 'card', given?.archive ?? []),
      choices: palette(draft, 'card', cardsOf(catalogue, 'artifact'), {
        put({ players: { [seat]: own } }, card) {
          const archive = [...(own.pieces?.archive ?? []), card].slice(-printed.archive_size!);
          own.pieces = { ...own.pieces, archive };
        },
      }),
    });
  }
  return fields;
}

export function leaderPlace(draft: ArnakDraft, seat: number): Place[] {
  const { board, pieces } = draft.dealt.players[seat];
  if (!Object.keys(pieces ?? {}).length) return [];
  const who = draft.players[seat].name;
  const inFront = seat === draft.view.to_move;
  const isDealt = !draft.setup.players[seat].pieces?.archive?.length;
  return [
    {
      id: `players[${seat}].pieces`,
      group: who,
      title: t('editor.of', { who, what: leaderName(board!) }),
      on: inFront ? '[data-area=leader]' : `[data-owner="${seat}"] [data-action=their-leader]`,
      chance: inFront && isDealt && '[data-thing^="archive:"] > .looks',
      fields: () => leaderFields(draft, seat),
    },
  ];
}
