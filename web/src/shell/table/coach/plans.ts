import type { GameContext, GameEvent, GameModule } from '../../game';
import { list, t, type RichText } from '../../i18n';
import { eventLine } from '../frame/log';

/** What a hint or a review suggests. */
export interface Plan {
  moves: string[];
  expected_score: number;
  events: GameEvent[];
}

export function planText(module: GameModule, plan: Plan, context: GameContext<unknown>): RichText {
  if (module.planText) return module.planText(plan, context);
  const lines = plan.events.flatMap((event) => {
    const line = eventLine(module, event, context);
    return line === null ? [] : [line];
  });
  return lines.length ? list(lines, 'unit') : t('table.end-turn');
}
