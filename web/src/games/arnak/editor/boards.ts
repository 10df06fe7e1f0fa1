/** What each player, and the solo rival, has on their board. */
import type { Choice, CountField, Field, Place } from '$shell/editor/contract';
import { drop, range, word } from '$shell/editor/fields';
import { inline, t } from '$shell/i18n';
import { RESOURCES } from '../effects';
import { leaderOf, slotsOf } from '../leaders/boards';
import RivalTileFace from '../parts/RivalTileFace.svelte';
import { aboutRivalTile } from '../text/about';
import { assistantName, counted, guardianName } from '../text/names';
import { sentence } from '../text/words';
import { cardPlaces, handSizeField, withCards } from './cards';
import { leaderPlace } from './leaders';
import { cardsOf, glyph, palette, removable, rewards } from './palettes';
import { holders, type ArnakDraft, type PlayerSetup, type RivalSetup } from './setup';
import { tokenField, trackIn } from './temple';

const MOST = 99;
const MOST_ASSISTANTS = 2;

function counter(
  name: string,
  icon: string,
  count: number,
  set: (count: number) => void,
  most = MOST,
): CountField {
  return { name, label: t(`arnak.editor.count.${name}`), icon: glyph(icon), count, most, set };
}

/** How many more of something a player or the rival has, which the engine then picks. */
function unknownField(draft: ArnakDraft, seat: number, name: 'items' | 'artifacts' | 'guardians') {
  const count = holders(draft.setup)[seat].unknown?.[name] ?? 0;
  return counter(name, name.slice(0, -1), count, (wanted) =>
    draft.change((setup) => {
      const holder = setup.players[seat] ? withCards(draft, setup, seat) : setup.rival!;
      holder.unknown = { ...holder.unknown, [name]: wanted };
    }),
  );
}

function templeTilesField(draft: ArnakDraft, seat: number): Field {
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

function toggle<Value>(values: Value[], value: Value): void {
  if (values.includes(value)) drop(values, value);
  else values.push(value);
}

function playerFields(draft: ArnakDraft, seat: number): Field[] {
  const { catalogue, dealt } = draft;
  const player = { ...dealt.players[seat], ...draft.setup.players[seat] };
  const edit = (change: (own: PlayerSetup) => unknown) =>
    draft.change((setup) => change(setup.players[seat]));
  const { assistants, guardians, lasting, resources } = player;
  const slots = slotsOf(catalogue, player);

  const slotField: Field = leaderOf(player)
    ? {
        name: 'slots',
        label: t('arnak.editor.count.filled_slots'),
        choices: slots.map(({ filled, points }, at) =>
          word(String(at), counted('points', points), filled, () =>
            edit((own) => (own.slots = player.slots!.with(at, !filled))),
          ),
        ),
      }
    : counter(
        'filled_slots',
        'idol',
        player.filled_slots,
        (count) => edit((own) => Object.assign(own, { filled_slots: count, slots: undefined })),
        slots.length,
      );
  const flag = (
    key: string,
    what: string,
    who: string,
    on: boolean,
    flip: (own: PlayerSetup) => unknown,
  ) => word(key, t('editor.of', { who, what: t(`arnak.editor.${what}`) }), on, () => edit(flip));
  const states: Choice[] = [
    ...assistants.flatMap(({ name, gold, ready }, at) => [
      flag(
        `gold ${name}`,
        'gold',
        assistantName(name),
        gold,
        (own) => (own.assistants![at].gold = !gold),
      ),
      flag(
        `used ${name}`,
        'used',
        assistantName(name),
        !ready,
        (own) => (own.assistants![at].ready = !ready),
      ),
    ]),
  ];
  const boons = guardians.map(({ name, boon_used: used }, at) =>
    flag(
      `used ${name}`,
      'boon-used',
      guardianName(name),
      used,
      (own) => (own.guardians![at].boon_used = !used),
    ),
  );
  const namesOf = (pieces: { name: string }[]) => pieces.map(({ name }) => name);

  return [
    ...RESOURCES.map((name) =>
      counter(name, name, resources[name], (count) =>
        edit((own) => (own.resources = { ...resources, [name]: count })),
      ),
    ),
    handSizeField(draft, seat),
    counter('idols', 'idol', player.idols, (count) => edit((own) => (own.idols = count))),
    slotField,
    tokenField(draft, seat, 'glass'),
    tokenField(draft, seat, 'notebook'),
    {
      name: 'assistants',
      label: t('arnak.editor.assistants'),
      look: 'tile',
      chosen: removable(draft, 'assistant', namesOf(assistants)),
      choices: [
        ...palette(draft, 'assistant', Object.keys(catalogue.assistants), {
          here: namesOf(assistants),
          put: ({ players: { [seat]: own } }, name) =>
            (own.assistants = [...(own.assistants ?? []), { name, gold: false, ready: true }].slice(
              -MOST_ASSISTANTS,
            )),
        }),
      ],
    },
    ...(states.length
      ? [{ name: 'assistant-states', label: t('arnak.editor.assistant-states'), choices: states }]
      : []),
    unknownField(draft, seat, 'guardians'),
    {
      name: 'boons',
      label: t('arnak.editor.boons'),
      look: 'tile',
      chosen: removable(draft, 'guardian', namesOf(guardians)),
      choices: palette(draft, 'guardian', Object.keys(catalogue.guardians), {
        here: namesOf(guardians),
        put: (setup, name) =>
          (setup.players[seat].guardians ??= []).push({ name, boon_used: false }),
      }),
    },
    ...(boons.length
      ? [{ name: 'boon-states', label: t('arnak.editor.boon-states'), choices: boons }]
      : []),
    templeTilesField(draft, seat),
    counter('fear_tiles', 'fear', player.fear_tiles, (count) =>
      edit((own) => (own.fear_tiles = count)),
    ),
    {
      name: 'passed',
      label: t('arnak.editor.this-round'),
      choices: [
        word('passed', t('arnak.player.passed'), player.passed, () =>
          edit((own) => (own.passed = !player.passed)),
        ),
        ...catalogue.lasting.map((effect) =>
          word(effect, sentence({ do: 'lasting', effect }), lasting.includes(effect), () =>
            edit((own) => toggle((own.lasting ??= []), effect)),
          ),
        ),
      ],
    },
  ];
}

function rivalFields(draft: ArnakDraft, seat: number): Field[] {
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

export function boardPlaces(draft: ArnakDraft): Place[] {
  const { players } = draft.setup;
  const board = (seat: number, id: string, fields: typeof playerFields): Place => ({
    id,
    group: draft.players[seat].name,
    title: t('editor.of', { who: draft.players[seat].name, what: t('arnak.area.board') }),
    on: `[data-owner="${seat}"]:not(button)`,
    fields: () => fields(draft, seat),
  });
  return [
    ...range(players.length).flatMap((seat) => [
      board(seat, `players[${seat}]`, playerFields),
      ...leaderPlace(draft, seat),
      ...cardPlaces(draft, seat, () => [
        unknownField(draft, seat, 'items'),
        unknownField(draft, seat, 'artifacts'),
      ]),
    ]),
    ...(draft.setup.rival ? [board(players.length, 'rival', rivalFields)] : []),
  ];
}
