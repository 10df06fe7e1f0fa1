/** Each kind of component as things to pick by picture or name. */
import type { Choice } from '$shell/editor/contract';
import { capitalised, inline, language, t } from '$shell/i18n';
import Glyph from '../art/Glyph.svelte';
import AssistantTile from '../parts/AssistantTile.svelte';
import CardFace from '../parts/CardFace.svelte';
import GuardianTile from '../parts/GuardianTile.svelte';
import RewardTile from '../parts/RewardTile.svelte';
import SiteTile from '../parts/SiteTile.svelte';
import { aboutAssistant, aboutCard, aboutGuardian } from '../text/about';
import {
  amountText,
  assistantName,
  cardFace,
  cardName,
  guardianName,
  tileName,
} from '../text/names';
import { clause, sentence } from '../text/words';
import type { Card, Catalogue } from '../types';
import { lift, named, type ArnakDraft, type Kind, type Setup } from './setup';

type Face = Pick<Choice, 'label' | 'picture' | 'about'>;

export const glyph = (name: string) => inline(Glyph, { name }, '');

/** The two Funding cards, like the two Exploration cards, go by their travel icon. */
export function cardLabel({ cards }: Catalogue, card: string): string {
  if (cardFace(card) === card) return cardName(card);
  return t('arnak.editor.card-with', {
    card: cardName(card),
    travel: amountText(cards[card].travel),
  });
}

const FACES: Record<Kind, (catalogue: Catalogue, name: string) => Face> = {
  card: (catalogue, card) => ({
    label: cardLabel(catalogue, card),
    about: aboutCard(catalogue, card).lines[0],
    picture: inline(CardFace, { catalogue, card }, ''),
  }),
  tile: ({ site_tiles }, tile) => ({
    label: tileName(tile),
    about: sentence(site_tiles[tile]),
    picture: inline(SiteTile, { tile, effect: site_tiles[tile] }, ''),
  }),
  guardian: (catalogue, name) => ({
    label: guardianName(name),
    about: aboutGuardian(catalogue, name).lines.join(' '),
    picture: inline(GuardianTile, { catalogue, name }, ''),
  }),
  assistant: (catalogue, name) => ({
    label: assistantName(name),
    about: aboutAssistant(catalogue, name, false).lines.join(' '),
    picture: inline(AssistantTile, { catalogue, name }, ''),
  }),
};

export function cardsOf({ cards }: Catalogue, ...kinds: Card['kind'][]): string[] {
  const byName = (a: string, b: string) => cardName(a).localeCompare(cardName(b), language.locale);
  return kinds.flatMap((kind) =>
    Object.keys(cards)
      .filter((card) => cards[card].kind === kind)
      .sort(byName),
  );
}

export interface Picking {
  /** The pieces that lie here now. */
  here?: unknown[];
  /** Puts a piece here, once it has left wherever it lay. */
  put(setup: Setup, name: string): unknown;
  /** Whether that answers the place, so that the next one opens. */
  onward?: boolean;
}

export function palette(draft: ArnakDraft, kind: Kind, names: string[], how: Picking): Choice[] {
  const { catalogue } = draft;
  const elsewhere = named(draft.setup, kind);
  return names.map((name) => {
    const isUnique = kind !== 'card' || catalogue.cards[name].kind !== 'starting';
    return {
      key: name,
      ...FACES[kind](catalogue, name),
      on: how.here?.includes(name),
      taken: isUnique && elsewhere.has(name),
      run() {
        draft.change((setup) => {
          if (isUnique) lift(setup, kind, name);
          how.put(setup, name);
        });
        if (how.onward) draft.step();
      },
    };
  });
}

/** The pieces of a list, each of which leaves the set-up when it is run. */
export const removable = (draft: ArnakDraft, kind: Kind, names: string[]): Choice[] =>
  names.map((name) => ({
    key: name,
    label: FACES[kind](draft.catalogue, name).label,
    run: () => draft.change((setup) => lift(setup, kind, name)),
  }));

export function rewards(
  catalogue: Catalogue,
  kind: 'idols' | 'bonus_tiles',
  here: unknown[],
  pick: (name: string) => void,
): Choice[] {
  return catalogue[kind].map((name) => ({
    key: name,
    label: capitalised(clause(catalogue.rewards[name])),
    picture: inline(RewardTile, { effect: catalogue.rewards[name] }, ''),
    on: here.includes(name),
    run: () => pick(name),
  }));
}
