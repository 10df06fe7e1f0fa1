import type { GameContext, GameModule, PlanPart, PlanStep } from '../../game';
import { list, rich, type RichText } from '../../i18n';

/** What a hint or a review suggests. A review kept from release 1.0 has only the first two. */
export interface Plan {
  moves: string[];
  expected_score: number;
  steps?: PlanStep[];
  ends_turn?: boolean;
  /** How many steps of a review's plan were really played, up to a reveal. */
  as_played?: number;
  /** What was played in place of the rest. */
  instead_of?: PlanStep[];
}

/** What is left of a plan once its first `count` moves are made. */
export function restOf(plan: Plan, count: number): Plan {
  return { ...plan, moves: plan.moves.slice(count), steps: plan.steps?.slice(count) };
}

function partText({ deed, paid, gained }: PlanPart): RichText {
  const terms = [paid.length && 'paid', gained.length && 'gained'].filter(Boolean).join('-');
  return terms ? rich(`plan.${terms}`, { deed, paid: list(paid), gained: list(gained) }) : deed;
}

function inOrder(parts: RichText[]): RichText {
  return parts.reduce((first, next, index) =>
    rich(index === parts.length - 1 ? 'plan.then' : 'plan.next', { first, next }),
  );
}

/** "Dig at Tablet camp (pay Fear; gain 2 tablets), then end the turn". */
export function planText(
  module: Pick<GameModule, 'planParts'>,
  plan: Plan,
  context: GameContext<unknown>,
): RichText {
  const steps = plan.steps ?? plan.moves.map((move) => ({ move, pending: null, events: [] }));
  const told = (some: PlanStep[]) => module.planParts(some, context).map(partText);
  const ahead = told(steps.slice(plan.as_played));
  const advice = inOrder(plan.ends_turn === false ? [...ahead, rich('plan.open')] : ahead);
  if (!plan.as_played) return advice;
  const played = inOrder(told(steps.slice(0, plan.as_played)));
  return rich('plan.as-played', { played, advice, worse: inOrder(told(plan.instead_of!)) });
}
