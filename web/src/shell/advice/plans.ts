import type { Cost } from '../api/types';
import type {
  BaseView,
  GameContext,
  GameEvent,
  GameModule,
  Merit,
  PlanPart,
  PlanStep,
} from '../game';
import { list, rich, type RichText } from '../i18n';

type Words = Pick<GameModule, 'planParts'>;

/** One turn of what a plan leads to, and the table after it. */
export interface LineFrame {
  seat: number;
  steps: PlanStep[];
  /** The turns of a solo rival that follow. */
  rival: GameEvent[];
  view: BaseView;
}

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
  /** The move that it is about. */
  action?: string;
  win_chance?: number;
  behind?: number;
  equal?: boolean;
  /** They compare it with the plan whose moves are `alternative`. */
  reasons?: Merit[];
  alternative?: string[] | null;
  frames?: LineFrame[] | null;
}

export interface Verdict {
  accepted: boolean;
  cost: Cost;
  plan: Plan;
}

/** What is left of a plan once its first `count` moves are made. */
export function restOf(plan: Plan, count: number): Plan {
  if (!count) return plan;
  // Its reasons were against plans that are no longer open.
  return { ...plan, moves: plan.moves.slice(count), steps: plan.steps?.slice(count), reasons: [] };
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
export function planText(module: Words, plan: Plan, context: GameContext<unknown>): RichText {
  const steps = plan.steps ?? plan.moves.map((move) => ({ move, pending: null, events: [] }));
  const told = (some: PlanStep[]) => module.planParts(some, context).map(partText);
  const ahead = told(steps.slice(plan.as_played));
  const advice = inOrder(plan.ends_turn === false ? [...ahead, rich('plan.open')] : ahead);
  if (!plan.as_played) return advice;
  const played = inOrder(told(steps.slice(0, plan.as_played)));
  return rich('plan.as-played', { played, advice, worse: inOrder(told(plan.instead_of!)) });
}

export function stepsText(
  module: Words,
  steps: PlanStep[],
  context: GameContext<unknown>,
): RichText {
  return inOrder(module.planParts(steps, context).map(partText));
}

/** Every turn ends, so that goes without saying unless there is nothing else to say. */
function withoutEnd(steps: PlanStep[]): PlanStep[] {
  return steps.length > 1 ? steps.filter(({ move }) => move !== 'end-turn') : steps;
}

/** One turn of a line. */
export function turnText(
  module: Words,
  { seat, steps }: LineFrame,
  context: GameContext<unknown>,
): RichText {
  return rich('line.turn', {
    who: { player: context.players[seat] },
    deeds: stepsText(module, withoutEnd(steps), context),
  });
}

/** Steps without what they pay and gain. */
export function briefText(
  module: Words,
  steps: PlanStep[],
  context: GameContext<unknown>,
): RichText {
  const deeds = module.planParts(withoutEnd(steps), context).map(({ deed }) => deed);
  return deeds.length ? deeds.reduce((first, next) => rich('plan.next', { first, next })) : '…';
}

/** A ranked action, with what must come first, or with the next move if it has no words alone. */
export function actionText(
  module: Words,
  { action, moves }: { action: string; moves: string[] },
  view: BaseView & { pending?: unknown },
  context: GameContext<unknown>,
): RichText {
  const steps = moves.map((move, at) => ({ move, pending: at ? null : view.pending, events: [] }));
  const own = steps.slice(0, moves.indexOf(action) + 1);
  const told = module.planParts(own, context).length ? own : steps.slice(0, own.length + 1);
  return briefText(module, told, context);
}
