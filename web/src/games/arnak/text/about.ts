/** Each component in words: for tooltips, screen readers and the reference. */
import { list, plain, t } from '$shell/i18n';
import { pieces } from '../effects';
import { tokensFor, type Track } from '../track';
import type { Bridge, Catalogue, FullSpace, Token } from '../types';
import { amountText, assistantName, cardName, counted, guardianName } from './names';
import { assistantEffect, boonEffect, bridgeCost, guardianCost } from './signs';
import { clause, sentence } from './words';

export interface About {
  title: string;
  lines: string[];
  /** A card to show large beside the words. */
  card?: string;
}

/** Leaves out the lines that do not apply. */
export function about(title: string, ...lines: (string | false | null | undefined)[]): About {
  return { title, lines: lines.filter((line) => typeof line === 'string') };
}

export const spoken = ({ title, lines }: About) => `${title}: ${lines.join(' ')}`;

export const costLine = (cost: string[]) => t('arnak.about.cost', { cost: amountText(cost) });

export function cardPrice(catalogue: Catalogue, card: string): string[] {
  const { kind, cost } = catalogue.cards[card];
  return pieces(kind === 'item' ? { coins: cost } : { compasses: cost });
}

export function aboutCard(catalogue: Catalogue, card: string): About {
  const { kind, effect, free, once, travel, points, on_exile, effect_unheld } =
    catalogue.cards[card];
  const hasMainBranch =
    effect?.do === 'choice' && effect.options.some((each) => each.do === 'as-main-action');
  const words = about(
    cardName(card),
    effect ? sentence(effect) : t('arnak.about.no-effect'),
    on_exile && t('arnak.about.on-exile', { effect: clause(on_exile) }),
    effect_unheld && t('arnak.about.unheld', { effect: clause(effect_unheld) }),
    free && t(hasMainBranch ? 'arnak.about.free-otherwise' : 'arnak.about.free'),
    once && t('arnak.about.once'),
    kind === 'artifact' &&
      t('arnak.about.artifact', { cost: amountText(pieces(catalogue.artifact_cost)) }),
    t('arnak.about.card', {
      kind,
      cost: amountText(cardPrice(catalogue, card)),
      travel: amountText(travel),
      points: counted('points', points),
    }),
  );
  return { ...words, card };
}

export function aboutGuardian(catalogue: Catalogue, name: string): About {
  const guardian = catalogue.guardians[name];
  return about(
    guardianName(name),
    t('arnak.about.guardian', {
      points: catalogue.guardian_points,
      cost: amountText(guardianCost(guardian)),
    }),
    t('arnak.about.boon', { boon: clause(boonEffect(guardian)) }),
  );
}

export function aboutAssistant(catalogue: Catalogue, name: string, gold: boolean): About {
  const assistant = catalogue.assistants[name];
  return about(
    assistantName(name),
    !gold && t('arnak.about.silver', { effect: clause(assistantEffect(assistant.silver)) }),
    t('arnak.about.gold', { effect: clause(assistantEffect(assistant.gold)) }),
    assistant.main_action ? t('arnak.about.main') : t('arnak.about.free'),
  );
}

function rewardLine(space: FullSpace, token: Token): string {
  const points = counted('points', space[`${token}_points`]);
  return t('arnak.about.row-reward', { token, reward: clause(space[`${token}_reward`]!), points });
}

function bridgeLine(bridge: Bridge): string {
  if (!bridge.side) return costLine(bridgeCost(bridge));
  const from = plain(list(bridge.from, 'disjunction'));
  return t('arnak.about.bridge', { side: bridge.side, from, cost: amountText(bridgeCost(bridge)) });
}

export function aboutTrackSpace(track: Track, name: string): About {
  const space = track.spaces[name];
  const costs = space.bridges.map(bridgeLine);
  if (name === 'temple') return about(t('arnak.about.temple'), ...costs, t('arnak.about.arrival'));
  const tokens = tokensFor(track, name);
  return about(
    t('arnak.about.space', { name }),
    tokens.length === 1 && t('arnak.about.only-for', { token: tokens[0] }),
    ...costs,
    ...tokens.map((token) => rewardLine(space, token)),
  );
}

export function aboutTempleTile({ stacks, spaces }: Track, stack: string): About {
  const { points, cost, row } = stacks[stack];
  return about(
    t('arnak.about.temple-tile', { points }),
    costLine(pieces(cost)),
    row < spaces.temple.row && t('arnak.about.from-row', { row }),
  );
}

/** What the words about the rival's tiles draw on. */
export const rivalNumbers = ({ rival_temple_points: points, rounds: last }: Catalogue) => ({
  points,
  last,
});

export function aboutRivalTile(catalogue: Catalogue, name: string): About {
  const { action, red, purple, idol_bonus: bonus, discoveries } = catalogue.rival_tiles[name];
  const resource = name.split('-')[1];
  return about(
    t(`arnak.rival.tile.${action}`, {
      resource,
      colour: t(`arnak.rival.${purple ? 'purple' : red ? 'red' : 'green'}`),
    }),
    t(`arnak.rival.does.${action}`, { red, ...rivalNumbers(catalogue) }),
    purple && t(`arnak.rival.also.${action}`, { bonus, ...rivalNumbers(catalogue) }),
    ...discoveries.map((each, index) => t('arnak.rival.discovery', { ...each, round: index + 1 })),
  );
}
