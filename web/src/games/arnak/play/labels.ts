/** The words on the prompt line, and on the buttons that make moves. */
import { capitalised, list, rich, t, type RichText, type Values } from '$shell/i18n';
import { pieces, type Effect, type Travel } from '../effects';
import { blueEffect, slotEffect } from '../leaders/boards';
import { cardPrice } from '../text/about';
import { amountChip, cardChip, effectChip } from '../text/chips';
import {
  assistantName,
  cardName,
  guardianName,
  leaderName,
  placeName,
  tileName,
} from '../text/names';
import { bridgeCost } from '../text/signs';
import { clause } from '../text/words';
import type { Token } from '../types';
import type { Tabletop } from './tabletop.svelte';

const SOURCE_NAMES: Record<string, ((name: string) => string) | undefined> = {
  card: cardName,
  site: placeName,
  tile: tileName,
  assistant: assistantName,
  guardian: guardianName,
  board: leaderName,
};

/** What the game is waiting for, after the name of the thing that asks. */
export function promptText(table: Tabletop): RichText {
  const { source, pending } = table.view;
  // Slotting an idol is no part of the effect that it interrupts.
  if (pending?.do === 'fill-slot') return question(table);
  const name = source && SOURCE_NAMES[source.kind]?.(source.name);
  return name ? rich('arnak.prompt.from', { name, question: question(table) }) : question(table);
}

function question({ view, props, catalogue }: Tabletop): RichText {
  const { pending } = view;
  if (!pending) return '';
  const key = `arnak.prompt.${pending.do}`;
  switch (pending.do) {
    case 'end-turn':
      return t(key, { more: [...props.legal].some((move) => move !== 'end-turn') });
    case 'pay-travel': {
      const held = [...pending.discount, ...view.icons];
      return rich(held.length ? 'arnak.prompt.pay-rest' : key, {
        cost: amountChip(pending.cost),
        held: amountChip(held),
      });
    }
    case 'may':
      return rich(key, { effect: clause(pending.effect) });
    case 'choice':
      return t(key, { picks: pending.picks });
    case 'deliver':
    case 'item-to-top':
    case 'swap-archive-for':
      return rich(key, { card: cardChip(catalogue, pending.card) });
    case 'exile-leftmost-item':
      return rich(key, { card: cardChip(catalogue, view.items.row.find(Boolean)!) });
    case 'first-aid':
    case 'draw-then-discard':
      return t(key, pending as Values);
    case 'fill-slot':
      return rich(key, { effect: effectChip(slotEffect(catalogue, pending.effect)) });
    case 'pick-snack':
      return t(key, { site: placeName(pending.site) });
    case 'must-buy':
      return capitalised(clause({ ...pending, do: 'buy' }));
    case 'trade':
    case 'travel-for':
    case 'discard-for':
    case 'draw-and-sift':
    case 'buy':
    case 'send':
    case 'activate':
    case 'borrow':
    case 'research':
    case 'boon-for':
    case 'snack-for':
    case 'buy-and-exile':
    case 'exile-from-row':
    case 'may-exile-from-row':
      return capitalised(clause(pending));
    default:
      return t(key);
  }
}

const spelledOut = (effect: Effect): RichText => [
  effectChip(effect),
  ' ',
  capitalised(clause(effect)),
];

/** Bonus tiles that lie face down have nothing to show. */
const anyOf = (effects: Effect[]) =>
  effects.length ? list(effects.map(effectChip), 'disjunction') : '';

/** A branch that is on offer has met its condition, which need not be repeated. */
const branch = (option: Effect) => (option.do === 'at-least' ? option.effect : option);

function choiceLabel(label: string, table: Tabletop): RichText {
  const { pending } = table.view;
  if (pending?.do === 'choice')
    return spelledOut(branch(pending.options[pending.labels.indexOf(label)]));
  if (pending?.do === 'exile-instead')
    return spelledOut(label === 'reward' ? pending.effect : { do: 'exile' });
  if (pending?.do === 'pick-bridge') {
    const bridge = table.track.spaces[pending.space].bridges.find(({ side }) => side === label)!;
    return rich('arnak.move.bridge', { side: label, cost: amountChip(bridgeCost(bridge)) });
  }
  if (pending?.do !== 'reward-order') return label;
  const effects = label === 'reward' ? [pending.reward] : table.bonusesOn(pending.space);
  return rich(`arnak.move.${label}-first`, { what: anyOf(effects) });
}

function buyLabel(card: string, { view, catalogue, props }: Tabletop): RichText {
  const discounted = props.previews[`buy ${card}`]?.price;
  const atFullPrice = view.pending?.do === 'main-action';
  const price = atFullPrice ? cardPrice(catalogue, card) : pieces(discounted ?? {});
  return price.length ? rich('arnak.move.buy', { price: amountChip(price) }) : t('arnak.move.take');
}

function researchLabel(token: string, space: string, { track }: Tabletop): RichText {
  const reward = track.spaces[space][`${token as Token}_reward`];
  return [t(`arnak.move.${token}`), ' ', reward ? effectChip(reward) : ''];
}

function acceptLabel(table: Tabletop): RichText {
  const { pending } = table.view;
  if (pending?.do !== 'second-reward') return t('arnak.move.accept');
  const { effect } = pending;
  const effects = 'space' in effect ? table.bonusesOn(effect.space) : [effect];
  return rich('arnak.move.go-on', { what: anyOf(effects) });
}

function hireLabel({ catalogue }: Tabletop): RichText {
  return [amountChip(pieces(catalogue.plane_cost)), ' → ', amountChip(['plane'])];
}

function slotLabel(name: string, { catalogue }: Tabletop): RichText {
  const effect = spelledOut(slotEffect(catalogue, name));
  const blue = blueEffect(catalogue, name);
  return blue ? rich('arnak.move.blue', { effect, main: blue.main_action }) : effect;
}

export function moveLabel(move: string, table: Tabletop): RichText {
  const [verb, first, second] = move.split(' ');
  switch (verb) {
    case 'choose':
      return choiceLabel(first, table);
    case 'accept':
      return acceptLabel(table);
    case 'buy':
      return buyLabel(first, table);
    case 'research':
      return researchLabel(first, second, table);
    case 'idol':
      return slotLabel(first, table);
    case 'spend':
      if (first === 'coins') return hireLabel(table);
      return t(
        table.view.pending?.do === 'boon-for' ? 'arnak.move.give-up-boon' : 'arnak.move.spend',
      );
    case 'upgrade': {
      const [from, to] = first === 'tablet' ? ['tablets', 'arrowheads'] : ['arrowheads', 'jewels'];
      return [amountChip([from]), ' → ', amountChip([to])];
    }
    case 'save':
      return rich('arnak.move.save', { icon: amountChip([first]) });
    case 'draw':
      return t('arnak.move.draw', { count: Number(first) });
    default:
      return t(`arnak.move.${verb}`);
  }
}

/** "Pay with Funding and Pilot", for the engine's proposal. */
export function paymentLabel({ props, catalogue }: Tabletop): RichText {
  const sources = props.proposal.flatMap((move): RichText[] => {
    const [verb, source] = move.split(' ');
    if (verb !== 'spend') return [];
    if (source === 'coins') return [amountChip(pieces(catalogue.plane_cost))];
    if (source in catalogue.assistants) return [assistantName(source)];
    if (source in catalogue.guardians) return [guardianName(source)];
    const icons: Travel[] = catalogue.cards[source].travel;
    return [[cardName(source), ' ', amountChip(icons)]];
  });
  return rich('arnak.move.pay', { sources: list(sources) });
}
