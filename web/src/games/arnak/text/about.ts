/** Each component in words: for tooltips, screen readers and the reference. */
import { t } from '$shell/i18n';
import { pieces } from '../effects';
import type { Catalogue, Side, Token } from '../types';
import { amountText, assistantName, cardName, counted, guardianName } from './names';
import { assistantEffect, boonEffect, guardianCost, trackCost } from './signs';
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
  const { kind, effect, free, once, travel, points } = catalogue.cards[card];
  const words = about(
    cardName(card),
    effect ? sentence(effect) : t('arnak.about.no-effect'),
    free && t('arnak.about.free'),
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

function rowReward(side: Side, row: number, token: Token): string {
  const reward = side.rows[row][`${token}_reward`]!;
  const points = counted('points', side.rows[row][`${token}_points`]);
  return t('arnak.about.row-reward', { token, reward: clause(reward), points });
}

export function aboutTrackSpace(side: Side, name: string): About {
  const space = side.track[name];
  if (name === 'temple') {
    return about(t('arnak.about.temple'), costLine(trackCost(space)), t('arnak.about.arrival'));
  }
  return about(
    t('arnak.about.space', { name }),
    costLine(trackCost(space)),
    rowReward(side, space.row, 'glass'),
    rowReward(side, space.row, 'notebook'),
  );
}

/** What the words about the rival's tiles draw on. */
export const rivalNumbers = ({ rival_temple_points: points, rounds: last }: Catalogue) => ({
  points,
  last,
});

export function aboutRivalTile(catalogue: Catalogue, name: string): About {
  const { action, red, discoveries } = catalogue.rival_tiles[name];
  const resource = name.split('-')[1];
  return about(
    t(`arnak.rival.tile.${action}`, { resource, red }),
    t(`arnak.rival.does.${action}`, { red, ...rivalNumbers(catalogue) }),
    ...discoveries.map((each, index) => t('arnak.rival.discovery', { ...each, round: index + 1 })),
  );
}
