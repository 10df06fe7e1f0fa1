/** What every part of the table shares: the game as it stands, and what a click does. */
import { createContext } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { confirm } from '$shell/widgets';
import type { Effect } from '../effects';
import { leaderOf } from '../leaders/boards';
import type { About } from '../text/about';
import { warningFor } from '../text/warnings';
import { trackName, trackOf } from '../track';
import type { Context, Props } from '../types';
import { byTarget } from './targets';

export interface Click {
  anchor: HTMLElement;
  about: About;
  moves: string[];
  /** The move that the click was a try at, for asking the engine why it is not open. */
  attempt?: string;
}

const touch = new MediaQuery('(pointer: coarse)');

export class Tabletop {
  #props: () => Props;
  /** The thing whose description and moves are being shown. */
  menu = $state.raw<Click | null>(null);
  /** The seat whose leader's guide is open. */
  guide = $state<number | null>(null);

  constructor(props: () => Props) {
    this.#props = props;
  }

  get props(): Props {
    return this.#props();
  }

  readonly view = $derived(this.props.view);
  readonly catalogue = $derived(this.props.catalogue);
  readonly players = $derived(this.props.players);
  readonly snake = $derived(this.view.options.side === 'snake');
  readonly side = $derived(this.catalogue.sides[this.snake ? 'snake' : 'bird']);
  readonly track = $derived(trackOf(this.catalogue, trackName(this.view.options)));
  /** The seat whose board and hand lie in front; a spectator follows the player to move. */
  readonly front = $derived(this.props.seat ?? this.view.to_move ?? 0);
  readonly board = $derived(this.view.players[this.front]);
  readonly leader = $derived(leaderOf(this.board));
  readonly secrets = $derived(this.view.private[this.front]);
  readonly offers = $derived(byTarget(this.props.legal, this.catalogue, this.view));
  readonly proposed = $derived(byTarget(this.props.proposal, this.catalogue, this.view));
  readonly pointedAt = $derived(
    byTarget(this.props.plan ?? this.props.highlighted, this.catalogue, this.view),
  );
  readonly rated = $derived(byTarget(this.props.ratings?.keys() ?? [], this.catalogue, this.view));
  readonly paying = $derived(this.props.proposal.length > 0);
  readonly context: Context = $derived({
    catalogue: this.catalogue,
    players: this.players,
    seat: this.props.seat,
    options: this.view.options,
  });

  bonusesOn(space: string): Effect[] {
    return (this.view.bonus_tiles[space] ?? []).map((tile) => this.catalogue.rewards[tile]);
  }

  /** The place of a thing's first move in a highlighted plan of several steps. */
  stepOf(target: string): number | null {
    if (this.pointedAt.size < 2 || !this.pointedAt.has(target)) return null;
    return [...this.pointedAt.keys()].filter((each) => each !== null).indexOf(target) + 1;
  }

  /** A purchase is confirmed, as is a boon put to another use.
   * So is any card but the plainest under a finger, which had no hover to read it. */
  #asksFirst(move: string): boolean {
    const [verb, card] = move.split(' ');
    if (verb === 'buy' || verb === 'fly') return true;
    if (verb !== 'play' || !touch.current) return false;
    const { kind, effect } = this.catalogue.cards[card];
    return kind !== 'starting' || effect?.do !== 'gain';
  }

  /** Makes a move, after a question if it would waste something. */
  async make(move: string): Promise<void> {
    const { previews, legal, play } = this.props;
    const warning = warningFor(move, previews, legal, this.context);
    if (!warning || (await confirm(warning))) await play([move]);
  }

  inTurn(action: () => void): void {
    if (this.props.inTurn) this.props.inTurn(action);
    else action();
  }

  use(click: Click): void {
    const { moves, attempt } = click;
    if (moves.length === 1 && !this.#asksFirst(moves[0])) void this.make(moves[0]);
    else if (moves.length || !attempt || !this.props.legal.size) this.menu = click;
    // A guardian, or a camp's second space, stands for its site.
    else if (this.props.legal.has(attempt)) void this.make(attempt);
    else this.props.explain(attempt);
  }
}

export const [getTabletop, setTabletop] = createContext<Tabletop>();
