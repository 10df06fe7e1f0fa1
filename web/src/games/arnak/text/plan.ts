/** A plan in words: each move, with what it costs and brings. */
import type { PlanPart, PlanStep } from '$shell/game';
import { inline, list, rich, t, type RichText, type Values } from '$shell/i18n';
import { pieces, tally, type Amount, type Pending } from '../effects';
import { ritualFor, slotEffect } from '../leaders/boards';
import Signs from '../parts/Signs.svelte';
import { trackName, trackOf } from '../track';
import type { ArnakEvent, Catalogue, Context } from '../types';
import { amountChip, cardChip } from './chips';
import { amountText, assistantName, cardFace, guardianName, placeName, tileName } from './names';
import { clause } from './words';

/** One move, or one that the engine made unasked, with the events and payments that go with it. */
interface Act {
  move: string;
  pending: Pending | null;
  events: ArnakEvent[];
  spent: string[];
}

/** The move that an event stands for, where the engine makes it for lack of a choice. */
function impliedMove({ type, ...event }: ArnakEvent): string | undefined {
  const assistant = `${type} ${event.assistant}`;
  const space = `${event.site} ${event.space}`;
  const moves: Record<string, string | undefined> = {
    recruit: assistant,
    promote: assistant,
    refresh: assistant,
    borrow: assistant,
    release: assistant,
    rescue: `recruit ${event.assistant}`,
    overcome: `overcome ${event.site}`,
    activate: `activate ${event.site}`,
    move: `move ${space}`,
    recall: `lift ${space}`,
    bonus: `bonus ${event.what}`,
    discard: `discard ${event.card}`,
    pass: 'pass',
    snack: `snack ${event.count}`,
    ritual: `ritual ${event.count}`,
    copy: `copy ${event.card}`,
  };
  return moves[type];
}

function actsOf(steps: PlanStep[]): Act[] {
  const acts: Act[] = [];
  const asked = new Set<string>();
  const awaited = new Set<string>();
  for (const step of steps) {
    const move = step.move === 'choose pass' ? 'pass' : step.move;
    const pending = step.pending as Pending | null;
    const [verb, source] = move.split(' ');
    // An offer taken up after a free action must not read as a part of that action.
    const justOffered = !asked.has(JSON.stringify(pending));
    asked.add(JSON.stringify(pending));
    const isOffer = ['trade', 'travel-for', 'boon-for'].includes(pending?.do ?? '');
    const pays = isOffer
      ? justOffered && (verb === 'spend' || verb === 'accept')
      : verb === 'spend';
    if (!pays || !acts.length) acts.push({ move, pending, events: [], spent: [] });
    if (verb === 'spend') acts.at(-1)!.spent.push(source);
    awaited.add(move);
    // What comes after an exile or a refusal is still the gain of the move that offered it.
    let act = (justOffered && ['exile', 'decline'].includes(verb) && acts.at(-2)) || acts.at(-1)!;
    for (const event of step.events as ArnakEvent[]) {
      // The rest is the next round's, and no part of the plan.
      if (event.type === 'round') break;
      const implied = impliedMove(event);
      if (implied && !awaited.delete(implied))
        acts.push((act = { move: implied, pending: null, events: [], spent: [] }));
      const discovery =
        event.type === 'idols' && acts.find((each) => each.move.startsWith('discover'));
      // A hired plane is told by its move.
      if (move !== 'spend coins' || event !== step.events[0]) (discovery || act).events.push(event);
    }
  }
  return acts;
}

/** Cards of one name are told apart by their travel icons. */
function cardWords(catalogue: Catalogue, card: string): RichText {
  const chip = cardChip(catalogue, card);
  if (cardFace(card) === card) return chip;
  const icons = catalogue.cards[card].travel;
  return [chip, ' ', inline(Signs, { of: icons }, `[${amountText(icons)}]`)];
}

const copiesWords = (catalogue: Catalogue, card: string, count: number) =>
  rich('arnak.plan.copies', { card: cardWords(catalogue, card), count });

function sourceWords(catalogue: Catalogue, source: string, count: number): RichText {
  if (source === 'coins') {
    const coins = Array.from({ length: count }, () => pieces(catalogue.plane_cost)).flat();
    return rich('arnak.plan.hire', { coins: amountChip(coins), count });
  }
  if (source in catalogue.cards) return copiesWords(catalogue, source, count);
  return source in catalogue.assistants
    ? t('arnak.plan.by-assistant', { assistant: assistantName(source) })
    : t('arnak.plan.by-boon', { guardian: guardianName(source) });
}

const spaceWords = (site: string, space?: string) =>
  space === '2' ? t('arnak.plan.second-space', { site: placeName(site) }) : placeName(site);

function choiceWords(label: string, pending: Pending | null): RichText {
  if (label === 'left' || label === 'right') return t('arnak.plan.bridge', { side: label });
  if (pending?.do === 'exile-instead') return t(`arnak.plan.idol-${label}`);
  if (label === 'reward' || label === 'bonus') return t(`arnak.plan.${label}-first`);
  if (pending?.do !== 'choice') return t('arnak.plan.choose-unknown');
  return t('arnak.plan.choose', { effect: clause(pending.options[pending.labels.indexOf(label)]) });
}

/** A move in words. Some moves mean one thing at one decision, and another at another. */
export function moveWords(move: string, pending: Pending | null, context: Context): RichText {
  const { catalogue, options } = context;
  const [verb, first, second] = move.split(' ');
  const at = pending?.do.replaceAll('-', '_') ?? 'unknown';
  const say = (values: Values = {}) => rich(`arnak.plan.${verb}`, { at, ...values });
  switch (verb) {
    case 'play':
    case 'buy':
    case 'keep':
    case 'return':
    case 'copy':
    case 'swap':
      return say({ card: cardWords(catalogue, first) });
    case 'exile':
      return second
        ? say({ card: cardWords(catalogue, second), from: first })
        : t('arnak.plan.exile-fear-tile');
    case 'dig':
    case 'lift':
    case 'move':
    case 'discover':
    case 'activate':
    case 'overcome':
    case 'shift':
    case 'copy-idol':
      return say({ site: spaceWords(first, second) });
    case 'assistant':
    case 'recruit':
    case 'promote':
    case 'refresh':
    case 'borrow':
    case 'release':
      return say({ assistant: assistantName(first) });
    case 'unearth':
      return say({ tile: tileName(first) });
    case 'ritual':
      return say({ count: Number(first), effect: clause(ritualFor(catalogue, Number(first))) });
    case 'boon':
    case 'fly':
    case 'wake':
      return say({ guardian: guardianName(first) });
    case 'research':
      return say({ token: first, space: second });
    case 'temple-tile': {
      const { stacks } = trackOf(catalogue, trackName(options));
      const stack = first.split('-')[1] ?? 'only';
      return say({ points: stacks[first].points, stack });
    }
    case 'idol': {
      const effect = slotEffect(catalogue, first);
      return effect.do === 'trade' ? t('arnak.plan.idol-trade') : say({ effect: clause(effect) });
    }
    case 'bonus': {
      const effect = catalogue.rewards[first];
      return effect.do === 'upgrade'
        ? t('arnak.plan.bonus-upgrade')
        : say({ effect: clause(effect) });
    }
    case 'choose':
      return choiceWords(first, pending);
    case 'save':
      return say({ icon: amountChip([first]) });
    case 'upgrade':
      return say({ from: first });
    case 'draw':
    case 'eagle':
    case 'snack':
    case 'slot':
      return say({ count: Number(first) });
    default:
      return say();
  }
}

function total(events: ArnakEvent[], type: string): string[] {
  const sum: Amount = {};
  for (const event of events.filter((each) => each.type === type))
    for (const [name, count] of Object.entries(event.amount!) as [keyof Amount, number][])
      sum[name] = (sum[name] ?? 0) + count;
  return pieces(sum);
}

function signsOf(events: ArnakEvent[], signs: Record<string, string | undefined>): string[] {
  return events.flatMap(({ type, count = 1 }) =>
    signs[type] ? Array<string>(count).fill(signs[type]) : [],
  );
}

const PAID = { 'pay-idol': 'idol' };
const GAINED = {
  idols: 'idol',
  'take-back-idol': 'idol',
  draw: 'card',
  fear: 'fear',
  'fear-to-hand': 'fear',
};
const chipOf = (names: string[]) => (names.length ? [amountChip(names)] : []);

/** Whether the move's own words say what it brings. */
function saysItsGain(move: string, pending: Pending | null, box: Catalogue): boolean {
  const [verb, name] = move.split(' ');
  const chosen = pending?.do === 'choice' ? pending.options[pending.labels.indexOf(name)] : null;
  const effect = { idol: box.idol_slots[name], bonus: box.rewards[name], choose: chosen }[verb];
  return verb === 'draw' || effect?.do === 'gain' || effect?.do === 'draw';
}

function withoutFirstGain(events: ArnakEvent[]): ArnakEvent[] {
  const first = events.find(({ type }) => type === 'gain' || type === 'draw');
  return events.filter((event) => event !== first);
}

function partOf({ move, pending, events, spent }: Act, deed: RichText, box: Catalogue): PlanPart {
  const paid = [...total(events, 'pay'), ...total(events, 'unpack'), ...signsOf(events, PAID)];
  const rest = saysItsGain(move, pending, box) ? withoutFirstGain(events) : events;
  const gained = [...total(rest, 'gain'), ...signsOf(rest, GAINED)];
  const fearTiles = events.filter(({ type }) => type === 'fear-tile').length;
  return {
    deed,
    paid: [...chipOf(paid), ...tally(spent).map((source) => sourceWords(box, ...source))],
    gained: [...chipOf(gained), ...(fearTiles ? [t('arnak.player.fear', { n: fearTiles })] : [])],
  };
}

/** The moves that a plan is known by, which stand out from its free actions and choices. */
const CHIEF = [
  'dig',
  'discover',
  'overcome',
  'buy',
  'research',
  'temple-tile',
  'pass',
  'specialist',
  'ritual',
];

export function planParts(steps: PlanStep[], context: Context): PlanPart[] {
  const { catalogue } = context;
  const parts: PlanPart[] = [];
  let discarded: string[] = [];
  for (const act of actsOf(steps)) {
    const [verb, card] = act.move.split(' ');
    if (verb !== 'discard') {
      discarded = [];
      const deed = moveWords(act.move, act.pending, context);
      parts.push(partOf(act, CHIEF.includes(verb) ? { strong: deed } : deed, catalogue));
      continue;
    }
    // Discards in a row make one part, unless one of them pays for something.
    if (discarded.length) parts.pop();
    discarded.push(card);
    const cards = tally(discarded).map((copies) => copiesWords(catalogue, ...copies));
    parts.push(partOf(act, rich('arnak.plan.discard', { cards: list(cards) }), catalogue));
    if (parts.at(-1)!.gained.length) discarded = [];
  }
  return parts;
}
