/** The cards of the layout as things to pick, and the lists that hold them. */
import type { Choice, Field } from '$shell/editor/contract';
import { range } from '$shell/editor/fields';
import { capitalised, inline, t } from '$shell/i18n';
import { COLOURS } from '../art/palette';
import CardFace from '../panels/CardFace.svelte';
import { cardName } from '../text/names';
import { cardOf, type ArkadiaDraft, type Setup } from './setup';

type Cards = (string | null)[];

const labelOf = (card: string) => capitalised(cardName(cardOf(card)));

export function cardChoices(
  draft: ArkadiaDraft,
  pick: (card: string) => void,
  on?: string,
): Choice[] {
  const { buildings, display = [], seats } = draft.setup;
  const { layout } = draft.dealt;
  const named = [
    ...buildings.map(({ card }) => card),
    ...display,
    ...seats.flatMap(({ hand }) => hand),
  ];
  return Object.entries(layout.buildings).flatMap(([building, { cards }]) =>
    COLOURS.filter((colour) => cards[colour]).map((colour) => {
      const key = `${building} ${colour}`;
      return {
        key,
        label: labelOf(key),
        picture: inline(CardFace, { card: { building, colour }, layout }, ''),
        on: on === undefined ? undefined : key === on,
        taken: named.filter((each) => each === key).length >= cards[colour],
        run: () => pick(key),
      };
    }),
  );
}

/** A hand, or the face-up cards: those that are known, and how many there are. */
export function cardFields(
  draft: ArkadiaDraft,
  name: string,
  given: Cards | undefined,
  most: number,
  put: (setup: Setup, cards: Cards) => unknown,
): Field[] {
  const size = given?.length ?? most;
  const known = (given ?? []).filter((card) => card !== null);
  const set = (cards: string[], count: number) =>
    draft.change((setup) =>
      put(
        setup,
        range(count).map((at) => cards[at] ?? null),
      ),
    );

  function add(card: string): void {
    const cards = [...known, card].slice(-most);
    set(cards, Math.max(size, cards.length));
    if (known.length === size - 1) draft.step();
  }

  return [
    {
      name: 'size',
      label: t('arkadia.editor.size'),
      count: size,
      most,
      set: (count) => set(known, count),
    },
    {
      name,
      label: t('arkadia.editor.known-cards'),
      look: 'card',
      chosen: known.map((key, at) => ({
        key,
        label: labelOf(key),
        run: () => set(known.toSpliced(at, 1), size),
      })),
      choices: cardChoices(draft, add),
    },
  ];
}
