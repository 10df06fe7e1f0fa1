/** Events and refusals in words. */
import { list, rich, t, type RichText, type Values } from '$shell/i18n';
import { pieces, type Amount, type Travel } from '../effects';
import type { Act, ArnakEvent, Context, Deed } from '../types';
import { rivalNumbers } from './about';
import { amountChip, cardChip, effectChip } from './chips';
import { amountText, assistantName, guardianName, placeName, tileName } from './names';

/** Events that another line already tells. */
const UNTOLD = new Set(['lift', 'refill', 'lasting', 'turn', 'frame', 'game-over']);

function whatOf({ type, what, where }: ArnakEvent, { catalogue }: Context): RichText | undefined {
  if (!what) return undefined;
  if (type === 'site-tile' || type === 'show-tile' || where === 'tile') return tileName(what);
  if (where === 'guardian') return guardianName(what);
  if (type === 'archive-swap') return cardChip(catalogue, what);
  return what in catalogue.rewards ? effectChip(catalogue.rewards[what]) : what;
}

function valuesOf(event: ArnakEvent, context: Context): Values {
  const { catalogue, players } = context;
  return {
    who: { player: players[event.seat ?? players.length - 1] },
    what: whatOf(event, context),
    where: event.where,
    count: event.count,
    card: event.card && cardChip(catalogue, event.card),
    cards: event.cards && list(event.cards.map((card) => cardChip(catalogue, card))),
    site: event.site && placeName(event.site),
    assistant: event.assistant && assistantName(event.assistant),
    guardian: event.guardian && guardianName(event.guardian),
    amount: event.amount && amountChip(pieces(event.amount)),
    icons: event.icons && amountChip(event.icons),
  };
}

function actText({ did, target, why, arrow }: Act, context: Context): RichText {
  const numbers = rivalNumbers(context.catalogue);
  const deed = rich(`arnak.rival.did.${did}`, {
    ...numbers,
    who: { player: context.players.at(-1)! },
    target,
    site: ['dig', 'discover', 'overcome'].includes(did) ? placeName(target) : '',
    card: did === 'card' ? cardChip(context.catalogue, target) : '',
  });
  if (!why.length) return deed;
  const reasons = why.map((reason) => t(`arnak.rival.why.${reason}`, { arrow, ...numbers }));
  return rich('arnak.rival.because', { deed, why: reasons.join(t('arnak.comma')) });
}

/** What the rival's tile did, and the priorities that settled it. */
export function deedText(deed: Deed, context: Context): RichText {
  const first = actText(deed, context);
  return deed.also ? rich('arnak.rival.then', { first, then: actText(deed.also, context) }) : first;
}

export function logLine(event: ArnakEvent, context: Context): RichText | null {
  const values = valuesOf(event, context);
  if (event.type === 'rival') return deedText(event as Deed, context);

  if (event.type === 'spend') {
    const source = values.card ?? values.assistant ?? values.guardian;
    return rich(source ? 'arnak.log.spend' : 'arnak.log.hire', { ...values, source });
  }
  if (event.type === 'snack' && event.site) return rich('arnak.log.snack-left', values);
  if (event.type === 'eruption' && event.guardian)
    return rich('arnak.log.eruption-guardian', values);
  return UNTOLD.has(event.type) ? null : rich(`arnak.log.${event.type}`, values);
}

const DEEDS = new Set([
  ...['play', 'dig', 'discover', 'overcome', 'buy', 'research', 'temple-tile', 'activate'],
  ...['assistant', 'boon', 'idol', 'recruit', 'promote', 'exile', 'pass', 'rival', 'round'],
  ...['specialist', 'eagle', 'boon-fly', 'ritual', 'eruption', 'copy'],
]);

/** The deeds among `events`, each with the resources that it brought in. */
export function deeds(events: ArnakEvent[]): { deed: ArnakEvent; gains: string[] }[] {
  const found: { deed: ArnakEvent; gains: string[] }[] = [];
  for (const event of events) {
    if (DEEDS.has(event.type)) found.push({ deed: event, gains: [] });
    else if (event.type === 'gain') found.at(-1)?.gains.push(...pieces(event.amount!));
  }
  return found;
}

export function reasonText(reason: { code: string; [value: string]: unknown }): RichText | null {
  const { code, needs, cost } = reason as { code: string; needs?: Amount; cost?: Travel[] };
  const missing = needs ? pieces(needs) : cost;
  return missing ? t(`arnak.reason.${code}`, { missing: amountText(missing) }) : null;
}
