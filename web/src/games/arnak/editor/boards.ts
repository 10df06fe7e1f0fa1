/** What each player has on their board. */
import type { Field, Place } from '$shell/editor/contract';
import { range, toggle, word } from '$shell/editor/fields';
import { t } from '$shell/i18n';
import { RESOURCES } from '../effects';
import { leaderOf, slotsOf } from '../leaders/boards';
import { assistantName, counted, guardianName } from '../text/names';
import { sentence } from '../text/words';
import { cardPlaces, handSizeField } from './cards';
import { counter, templeTilesField, unknownField } from './holdings';
import { leaderPlace } from './leaders';
import { palette, removable } from './palettes';
import { rivalFields } from './rival';
import type { ArnakDraft, PlayerSetup } from './setup';
import { tokenField } from './temple';

const MOST_ASSISTANTS = 2;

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
  const states = assistants.flatMap(({ name, gold, ready }, at) => [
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
  ]);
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
      choices: palette(draft, 'assistant', Object.keys(catalogue.assistants), {
        here: namesOf(assistants),
        put: ({ players: { [seat]: own } }, name) =>
          (own.assistants = [...(own.assistants ?? []), { name, gold: false, ready: true }].slice(
            -MOST_ASSISTANTS,
          )),
      }),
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
