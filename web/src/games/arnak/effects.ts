/** Effects as the engine declares them, on components and as the pending decision. */

export const RESOURCES = ['coins', 'compasses', 'tablets', 'arrowheads', 'jewels'] as const;
export type Resource = (typeof RESOURCES)[number];
export type Amount = Partial<Record<Resource, number>>;
export type Travel = 'boot' | 'car' | 'ship' | 'plane';
export type Deck = 'item' | 'artifact';

export interface Purchase {
  kinds: Deck[];
  discount: number | 'free';
  item_to: string;
  or_top_card: boolean;
}

export type Effect =
  | { do: 'seq'; steps: Effect[] }
  | { do: 'gain'; amount: Amount }
  | { do: 'pack'; amount: Amount }
  | { do: 'travel'; icons: Travel[] }
  | { do: 'compass-per'; counted: 'guardian' | 'idol' | 'archaeologist'; most: number | null }
  | { do: 'lasting'; effect: string }
  | { do: 'choice'; picks: number; options: Effect[]; labels: string[] }
  | { do: 'trade' | 'pay-for'; cost: Amount; effect: Effect }
  | { do: 'travel-for'; cost: Travel[]; effect: Effect }
  | { do: 'discard-for' | 'boon-for' | 'snack-for' | 'as-main-action'; effect: Effect }
  | { do: 'draw'; count: number; from_bottom: boolean }
  | { do: 'draw-and-sift'; most: number; from_bottom: boolean; may_return: boolean }
  | ({ do: 'buy' | 'buy-and-exile' } & Purchase)
  | { do: 'show-top-card'; deck: Deck }
  | { do: 'send'; discount: Travel[]; compasses: number }
  | {
      do: 'activate';
      targets: 'camp' | 'unoccupied-camp' | 'level-1' | 'level-2' | 'own' | 'own-row';
      count: number;
      other_than: string | null;
      level_2_cost: Amount;
    }
  | { do: 'relocate' | 'relocate-from-camp'; top_level: number }
  | { do: 'resolve-top-tile'; level: number }
  | { do: 'borrow' | 'borrow-and-bury'; gold: boolean }
  | { do: 'research'; discount: Amount; free_notebook: boolean }
  | { do: 'or-pass-for'; free: Effect; on_passing: Effect }
  | { do: 'at-least'; count: number; counted: 'archaeologist' | 'guardian' | Deck; effect: Effect }
  | { do: 'once'; card: string; effect: Effect }
  | { do: 'if-alone'; card: string; then: Effect; otherwise: Effect }
  | { do: 'picks-by-row'; rows: number[]; options: Effect[] }
  | { do: 'foresee'; what: 'guardian' | 'tile' | 'idol' }
  | { do: 'refresh-two'; other_than: string | null }
  | { do: 'look-at-deck'; count: number; exiles: number }
  | { do: 'draw-then-discard'; times: number }
  | { do: 'exile-from-row' | 'may-exile-from-row'; for_item: Amount; for_artifact: Amount }
  | { do: 'copy-item'; card: string }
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
  | 'swap'
  | 'recruit-or-promote'
  | 'track-artifact'
  | 'eruption'
  | 'fly'
  | 'special-delivery'
  | 'exile-leftmost-item'
  | 'swap-archive'
  | 'island-idol'
  | 'fear-to-hand'
  | 'ritual'
  | 'exile-then-ritual';

export type Pending =
  | Effect
  | { do: 'pay-travel'; cost: Travel[]; discount: Travel[] }
  | { do: 'may' | 'exile-instead'; effect: Effect }
  | { do: 'reward-order'; reward: Effect; space: string }
  | { do: 'second-reward'; effect: Effect | { do: 'take-bonus' | 'look-at-bonus'; space: string } }
  | ({ do: 'must-buy' } & Purchase)
  | { do: 'save-icon'; car: Travel[]; ship: Travel[] }
  | { do: 'take-bonus' | 'pick-bonus'; space: string }
  | { do: 'pick-bridge'; space: string; token: string; discount: Amount }
  | { do: 'pick-snack'; site: string; space: number; send: Effect }
  | { do: 'deliver' | 'item-to-top' | 'swap-archive-for'; card: string }
  | { do: 'first-aid'; exiles: number; may_keep: boolean }
  | { do: 'fill-slot'; effect: string }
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
        | 'return-one'
        | 'put-back'
        | 'empty-slot'
        | 'pick-tile'
        | 'pick-guardian'
        | 'exile-fear';
    };

/** An amount as one name for each piece. */
export function pieces(amount: Amount): string[] {
  return RESOURCES.flatMap((resource) => Array<string>(amount[resource] ?? 0).fill(resource));
}

/** Each name with how often it occurs, in order of first appearance. */
export function tally(names: string[]): [name: string, count: number][] {
  return [...new Set(names)].map((name) => [name, names.filter((each) => each === name).length]);
}
