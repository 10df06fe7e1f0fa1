/** Effects as the engine declares them, on components and as the pending decision. */

export const RESOURCES = ['coins', 'compasses', 'tablets', 'arrowheads', 'jewels'] as const;
export type Resource = (typeof RESOURCES)[number];
export type Amount = Partial<Record<Resource, number>>;
export type Travel = 'boot' | 'car' | 'ship' | 'plane';
export type Deck = 'item' | 'artifact';

export type Effect =
  | { do: 'seq'; steps: Effect[] }
  | { do: 'gain'; amount: Amount }
  | { do: 'travel'; icons: Travel[] }
  | { do: 'compass-per'; counted: 'guardian' | 'idol' | 'archaeologist'; most: number | null }
  | { do: 'lasting'; effect: string }
  | { do: 'choice'; picks: number; options: Effect[]; labels: string[] }
  | { do: 'trade'; cost: Amount; effect: Effect }
  | { do: 'travel-for'; cost: Travel[]; effect: Effect }
  | { do: 'discard-for'; effect: Effect }
  | { do: 'draw'; count: number; from_bottom: boolean }
  | { do: 'draw-and-sift'; most: number; from_bottom: boolean; may_return: boolean }
  | { do: 'buy'; kinds: Deck[]; discount: number | 'free'; item_to: string; or_top_card: boolean }
  | { do: 'show-top-card'; deck: Deck }
  | { do: 'send'; discount: Travel[]; compasses: number }
  | {
      do: 'activate';
      targets: 'camp' | 'unoccupied-camp' | 'level-1' | 'own';
      count: number;
      other_than: string | null;
      level_2_cost: Amount;
    }
  | { do: 'relocate'; top_level: number }
  | { do: 'resolve-top-tile'; level: number }
  | { do: 'borrow'; gold: boolean }
  | { do: 'research'; discount: Amount; free_notebook: boolean }
  | { do: 'or-pass-for'; free: Effect; on_passing: Effect }
  | { do: PlainEffect };

/** The effects that have no values. */
export type PlainEffect =
  | 'fear'
  | 'pass'
  | 'pass-as-main-action'
  | 'take-back-idol'
  | 'upgrade'
  | 'may-draw'
  | 'discard'
  | 'exile'
  | 'exile-rightmost-item'
  | 'salvage'
  | 'send-to-camp'
  | 'recall'
  | 'overcome-free'
  | 'trap-guardian'
  | 'shift-guardian'
  | 'recruit'
  | 'promote'
  | 'refresh'
  | 'refresh-all'
  | 'rescue'
  | 'swap';

export type Pending =
  | Effect
  | { do: 'pay-travel'; cost: Travel[]; discount: Travel[] }
  | { do: 'may'; effect: Effect }
  | { do: 'reward-order'; reward: Effect; space: string }
  | { do: 'second-reward'; effect: Effect | { do: 'take-bonus'; space: string } }
  | ({ do: 'must-buy' } & Omit<Extract<Effect, { do: 'buy' }>, 'do'>)
  | { do: 'save-icon'; car: Travel[]; ship: Travel[] }
  | { do: 'take-bonus'; space: string }
  | { do: 'relocate-to'; top_level: number; origin: string }
  | { do: 'shift-guardian-to'; origin: string }
  | { do: 'swap-for'; released: string }
  | {
      do:
        | 'main-action'
        | 'end-turn'
        | 'keep-cards'
        | 'pick-temple-bonus'
        | 'pick-rescued'
        | 'keep-one'
        | 'return-one';
    };

/** An amount as one name for each piece. */
export function pieces(amount: Amount): string[] {
  return RESOURCES.flatMap((resource) => Array<string>(amount[resource] ?? 0).fill(resource));
}

/** Each name with how often it occurs, in order of first appearance. */
export function tally(names: string[]): [name: string, count: number][] {
  return [...new Set(names)].map((name) => [name, names.filter((each) => each === name).length]);
}
