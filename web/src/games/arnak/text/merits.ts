/** Why the search prefers one plan to another, in words. */
import type { Merit, MeritSides } from '$shell/game';
import { list, rich, type RichText, type Values } from '$shell/i18n';
import { pieces, tally, type Amount } from '../effects';
import type { Context } from '../types';
import { amountChip, cardChip } from './chips';
import { cardFace, placeName } from './names';

/** The fields that some kind of merit has. */
interface Fields {
  seat: number;
  card: string | null;
  site: string | null;
  space: string | null;
  cards: string[];
  archaeologists: number;
  more: Amount;
  fewer: Amount;
}

export function meritText(merit: Merit, sides: MeritSides, context: Context): RichText | null {
  const { catalogue, players } = context;
  const fields = merit as unknown as Fields;
  const say = (key: string, values: Values = {}) =>
    rich(`arnak.why.${key}`, { ...(merit as Values), ...sides, ...values });
  switch (merit.kind) {
    case 'climbs':
      return say(merit.temple ? 'temple' : 'climbs');
    case 'affords':
      return say('affords', { card: cardChip(catalogue, fields.card!) });
    case 'more':
      return say(`more-${merit.deed}`);
    case 'taken': {
      const { seat, card, site } = fields;
      const who = { player: players[seat] };
      if (card) return say('takes-card', { who, card: cardChip(catalogue, card) });
      return site ? say('takes-site', { who, site: placeName(site) }) : say('takes-bonus', { who });
    }
    case 'fear':
      return say('fear');
    case 'unused': {
      // Cards that differ only in their travel icon are counted together.
      const alike = (card: string) =>
        fields.cards.find((each) => cardFace(each) === cardFace(card))!;
      const cards = tally(fields.cards.map(alike)).map(([card, count]) =>
        rich('arnak.plan.copies', { card: cardChip(catalogue, card), count }),
      );
      const left = [
        ...(cards.length ? [say('unplayed', { cards: list(cards) })] : []),
        ...(fields.archaeologists ? [say('at-home')] : []),
      ];
      return say('unused', { left: list(left) });
    }
    case 'resources': {
      const [more, fewer] = [pieces(fields.more), pieces(fields.fewer)];
      return say(fewer.length ? 'swaps' : 'saves', {
        more: amountChip(more),
        fewer: amountChip(fewer),
      });
    }
    default:
      return null;
  }
}
