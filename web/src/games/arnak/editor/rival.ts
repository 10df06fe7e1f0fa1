/** What the solo rival has. */
import type { Choice, Field } from '$shell/editor/contract';
import { toggle } from '$shell/editor/fields';
import { inline, t } from '$shell/i18n';
import RivalTileFace from '../parts/RivalTileFace.svelte';
import { aboutRivalTile } from '../text/about';
import { counter, templeTilesField, unknownField } from './holdings';
import { cardsOf, palette, removable, rewards } from './palettes';
import type { ArnakDraft, RivalSetup } from './setup';
import { tokenField } from './temple';

export function rivalFields(draft: ArnakDraft, seat: number): Field[] {
  const { catalogue, dealt } = draft;
  const rival = { ...dealt.rival!, ...draft.setup.rival };
  const edit = (change: (own: RivalSetup) => unknown) => draft.change((s) => change(s.rival!));
  const tiles = rival.tiles ?? dealt.rival!.to_come;
  const face = (name: string, on: boolean, change: (own: RivalSetup) => unknown): Choice => ({
    key: name,
    label: aboutRivalTile(catalogue, name).title,
    picture: inline(RivalTileFace, { catalogue, name }, ''),
    on,
    run: () => edit(change),
  });
  const actionOf = (name: string) => catalogue.rival_tiles[name].action;
  const paired = Object.keys(catalogue.rival_tiles).filter((name) => actionOf(name) !== 'dig');
  const swapped = (names: string[], name: string) =>
    names.map((each) => (actionOf(each) === actionOf(name) ? name : each));
  return [
    {
      name: 'played',
      label: t('arnak.editor.rival.played'),
      look: 'token',
      choices: tiles.map((name) =>
        face(name, rival.played.includes(name), (own) => toggle((own.played ??= []), name)),
      ),
    },
    {
      name: 'tiles',
      label: t('arnak.editor.rival.tiles'),
      look: 'token',
      choices: paired.map((name) =>
        face(name, tiles.includes(name), (own) =>
          Object.assign(own, { tiles: swapped(tiles, name), played: swapped(rival.played, name) }),
        ),
      ),
    },
    tokenField(draft, seat, 'glass'),
    ...(dealt.track ? [tokenField(draft, seat, 'notebook')] : []),
    {
      name: 'idols',
      label: t('arnak.editor.rival.idols'),
      look: 'token',
      choices: rewards(catalogue, 'idols', rival.idols, (name) =>
        edit((own) => toggle((own.idols ??= []), name)),
      ),
    },
    counter('lesser_idols', 'idol', rival.lesser_idols, (count) =>
      edit((own) => (own.lesser_idols = count)),
    ),
    { ...unknownField(draft, seat, 'guardians'), label: t('arnak.editor.rival.guardians') },
    ...(rival.guardians.length
      ? [
          {
            name: 'named',
            label: t('arnak.editor.rival.named'),
            chosen: removable(draft, 'guardian', rival.guardians),
            choices: [],
          },
        ]
      : []),
    templeTilesField(draft, seat),
    unknownField(draft, seat, 'items'),
    unknownField(draft, seat, 'artifacts'),
    {
      name: 'cards',
      label: t('arnak.holdings.owned'),
      look: 'card',
      chosen: removable(draft, 'card', rival.cards),
      choices: palette(draft, 'card', cardsOf(catalogue, 'item', 'artifact'), {
        put: (setup, card) => (setup.rival!.cards ??= []).push(card),
      }),
    },
  ];
}
