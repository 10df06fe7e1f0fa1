/** The research track: its tokens and bonus tiles, the temple's stacks, and the assistants. */
import type { Choice, Field, Place } from '$shell/editor/contract';
import { byChance, range, word } from '$shell/editor/fields';
import { inline, t } from '$shell/i18n';
import Piece from '../art/Piece.svelte';
import { aboutTempleTile } from '../text/about';
import { tokensFor, trackName, trackOf } from '../track';
import type { Token } from '../types';
import { cardsOf, palette, rewards } from './palettes';
import { holders, type ArnakDraft, type Setup, type Stack } from './setup';

export const trackIn = ({ catalogue, dealt }: ArnakDraft) =>
  trackOf(catalogue, trackName(dealt.options));

/** Moves a token. It takes a bonus tile that nobody has named, and at the temple the next place. */
function moveToken(draft: ArnakDraft, seat: number, token: Token, to: string): void {
  const { bonus_tiles: laid, temple } = draft.dealt;
  draft.change((setup) => {
    const all = holders(setup);
    all[seat][token] = to;
    for (const [space, tiles] of Object.entries(laid)) {
      if (Array.isArray(setup.bonus_tiles[space])) continue;
      const standing = all.flatMap(({ glass, notebook }) => [glass, notebook]);
      const taken = standing.filter((each) => each === space).length;
      setup.bonus_tiles[space] = taken ? Math.max(0, tiles!.length - taken) : undefined;
    }
    const order = [...new Set([...setup.arrivals, seat])];
    setup.arrivals = order.filter((each) => all[each].glass === 'temple');
    setup.temple_bonus = temple.bonus_count - setup.arrivals.length;
  });
}

const spaceName = (space: string) =>
  ['start', 'temple'].includes(space) ? t(`arnak.editor.${space}`) : space;

/** Where one player's token stands. */
export function tokenField(draft: ArnakDraft, seat: number, token: Token): Field {
  const track = trackIn(draft);
  const now = holders(draft.setup)[seat][token] ?? 'start';
  const spaces = Object.keys(track.spaces)
    .filter((space) => space === 'start' || tokensFor(track, space).includes(token))
    .sort((a, b) => track.spaces[a].row - track.spaces[b].row);
  return {
    name: token,
    label: t(`arnak.editor.${token}`),
    choices: spaces.map((space) =>
      word(space, spaceName(space), space === now, () => moveToken(draft, seat, token, space)),
    ),
  };
}

function tokensField(draft: ArnakDraft, space: string): Field {
  const choices = draft.players.flatMap((player) =>
    tokensFor(trackIn(draft), space)
      .filter((token) => token === 'glass' || player.kind !== 'rival' || draft.dealt.track)
      .map((token): Choice => {
        const on = holders(draft.setup)[player.index][token] === space;
        return {
          key: `${token} ${player.index}`,
          label: t('editor.of', { who: player.name, what: t(`arnak.editor.${token}`) }),
          picture: inline(Piece, { kind: token, player }, ''),
          on,
          run: () => moveToken(draft, player.index, token, on ? 'start' : space),
        };
      }),
  );
  return { name: 'tokens', label: t('arnak.editor.tokens'), choices };
}

function bonusFields(draft: ArnakDraft, space: string): Field[] {
  const given = draft.setup.bonus_tiles[space];
  const put = (tiles: typeof given) => draft.change((s) => (s.bonus_tiles[space] = tiles));
  const [name, label] = ['bonus_tiles', t('arnak.editor.bonus')];
  const faceDown = draft.dealt.track?.bonus_stacks[space];
  if (faceDown)
    return [{ name, label, count: Number(given ?? faceDown), most: faceDown, set: put }];
  const most = draft.dealt.bonus_tiles[space]?.length;
  if (!most) return [];
  const here = Array.isArray(given) ? given : [];
  const answer = (tiles: typeof given) => () => (put(tiles), draft.step());
  function add(tile: string): void {
    const tiles = [...(here.length < most! ? here : []), tile];
    put(tiles);
    if (tiles.length === most) draft.step();
  }
  const isEmpty = given === 0 || (Array.isArray(given) && !given.length);
  const choices = [
    word('none', t('editor.none'), isEmpty, answer([])),
    byChance(!isEmpty && !here.length, answer(undefined)),
    ...rewards(draft.catalogue, 'bonus_tiles', here, add),
  ];
  return [{ name, label, look: 'token', choices }];
}

function stackPlace(draft: ArnakDraft, index: number | null): Place {
  const stackOf = (setup: Setup): Stack =>
    index === null ? (setup.rescue ??= {}) : setup.supply[index];
  const { top, count } = (index === null ? draft.setup.rescue : draft.setup.supply[index]) ?? {};
  const on = index === null ? '.stranded' : `.base > :nth-child(${index + 2})`;
  const put = (setup: Setup, name?: string) =>
    Object.assign(stackOf(setup), { top: name, count: count || undefined });
  const answer = (edit: (setup: Setup) => unknown) => () => (draft.change(edit), draft.step());
  const empty = (setup: Setup) => Object.assign(stackOf(setup), { top: undefined, count: 0 });
  return {
    id: index === null ? 'rescue' : `supply[${index}]`,
    group: t('arnak.editor.assistants'),
    title: index === null ? t('arnak.editor.rescue') : t('arnak.editor.stack', { n: index + 1 }),
    on,
    chance: !top && `${on} .looks`,
    fields: () => [
      {
        name: 'top',
        label: t('arnak.editor.on-top'),
        look: 'tile',
        choices: [
          word('none', t('editor.none'), count === 0, answer(empty)),
          byChance(!top && count !== 0, answer(put)),
          ...palette(draft, 'assistant', Object.keys(draft.catalogue.assistants), {
            here: [top],
            put,
            onward: true,
          }),
        ],
      },
    ],
  };
}

/** What only an expansion's track has. */
function extraFields(draft: ArnakDraft): Field[] {
  const { setup, catalogue, dealt } = draft;
  function piece(kind: 'guardian' | 'card', names: string[]): Field {
    const name = kind === 'card' ? 'track_artifact' : 'track_guardian';
    const set = (value: false | null) => () => draft.change((s) => (s[name] = value));
    const choices = [
      word('none', t('editor.none'), setup[name] === false, set(false)),
      byChance((setup[name] ?? null) === null, set(null)),
      ...palette(draft, kind, names, { here: [setup[name]], put: (s, each) => (s[name] = each) }),
    ];
    const look = kind === 'card' ? 'card' : 'tile';
    return { name, label: t(`arnak.editor.${name}`), look, choices };
  }
  const { has_guardian, artifact, spare_idols: most = 0 } = dealt.track ?? {};
  const spare: Field = {
    name: 'spare_idols',
    label: t('arnak.editor.spare_idols'),
    count: setup.spare_idols ?? most,
    most,
    set: (count) => draft.change((s) => (s.spare_idols = count)),
  };
  const costsAlike = (card: string) =>
    catalogue.cards[card].cost === catalogue.cards[artifact!].cost;
  return [
    ...(most ? [spare] : []),
    ...(has_guardian ? [piece('guardian', Object.keys(catalogue.guardians))] : []),
    ...(artifact ? [piece('card', cardsOf(catalogue, 'artifact').filter(costsAlike))] : []),
  ];
}

export function templePlaces(draft: ArnakDraft): Place[] {
  const { setup, dealt } = draft;
  const track = trackIn(draft);
  const group = t('arnak.area.temple');
  const spaces = Object.keys(track.spaces)
    .filter((space) => space !== 'start')
    .sort((a, b) => track.spaces[a].row - track.spaces[b].row);
  const stackField = ([stack, most]: [string, number]): Field => ({
    name: stack,
    label: t('arnak.editor.temple-stack', {
      tile: aboutTempleTile(track, stack).title,
      side: stack.split('-')[1] ?? 'top',
    }),
    count: setup.temple_stacks[stack] ?? most,
    most,
    set: (count) => draft.change((s) => (s.temple_stacks[stack] = count)),
  });
  const { has_guardian, artifact } = dealt.track ?? {};
  const extras: Place = {
    id: 'track',
    group,
    title: t('arnak.editor.track-pieces'),
    on: '[data-place=track]',
    fields: () => extraFields(draft),
  };
  return [
    ...spaces.map((space) => ({
      id: `bonus_tiles.${space}`,
      group,
      title: space === 'temple' ? spaceName(space) : t('arnak.about.space', { name: space }),
      on: `[data-thing="track:${space}"]`,
      chance:
        !Array.isArray(setup.bonus_tiles[space]) &&
        `[data-thing="track:${space}"] .bonuses > .tile`,
      aside: !dealt.bonus_tiles[space],
      fields: () => [tokensField(draft, space), ...bonusFields(draft, space)],
    })),
    {
      id: 'temple_stacks',
      group,
      title: t('arnak.editor.temple-stacks'),
      on: '[data-thing^="stack:"]',
      aside: true,
      fields: () => Object.entries(dealt.temple.stacks).map(stackField),
    },
    ...(has_guardian || artifact ? [extras] : []),
    ...(dealt.rescue.count ? [stackPlace(draft, null)] : []),
    ...range(setup.supply.length).map((index) => stackPlace(draft, index)),
  ];
}
