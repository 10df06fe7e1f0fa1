import { tick } from 'svelte';
import { api, isRefusal, reply } from '../api/client';
import { attempt } from '../api/problems';
import type { SpotShown } from '../api/types';
import type { BaseView, GameContext, GameEvent } from '../game';
import { loadGameAt, type LoadedGame } from '../games';
import { t } from '../i18n';
import { playersOf } from '../players';
import { reasonText } from '../table/frame/reasons';
import { eventsOf } from '../table/session/beats';
import { prepareGlides } from '../widgets/motion';
import { toast } from '../widgets/popups.svelte';
import { startsWith, type Spot } from './spot';

interface Standing {
  game: LoadedGame;
  shown: SpotShown;
  moves: string[];
  /** The public events before the source. */
  earlier: GameEvent[];
  /** What led here from the position shown before; nothing after a step back or a jump. */
  events: GameEvent[];
}

export function showSpot(
  { source, moves }: Spot,
  seat?: number,
  history = false,
): Promise<SpotShown> {
  return reply(api.POST('/api/v1/analysis/position', { body: { source, moves, seat, history } }));
}

async function arrive(spot: Spot, seat?: number, before?: Standing): Promise<Standing> {
  const shown = await showSpot(spot, seat, true);
  const box = ({ game, options, seats }: SpotShown) =>
    JSON.stringify([game, options, seats.length]);
  const game = before && box(before.shown) === box(shown) ? before.game : await loadGameAt(shown);
  return { game, shown, moves: spot.moves, earlier: shown.history as GameEvent[], events: [] };
}

/** A position that is played on this screen alone. The server works each one out, and keeps none. */
export class ScratchBoard {
  /** Called after each `play` that was taken. */
  onplay: ((moves: string[]) => void) | null = null;
  #now = $state.raw<Standing>()!;
  #underWay = $state(0);
  #latest: Promise<unknown> = Promise.resolve();
  /** How many moves had been made before each `play` that led here. */
  #stops: number[] = [];

  private constructor(
    now: Standing,
    private eyes?: number,
  ) {
    this.#now = now;
  }

  /** With a `seat`, the eyes stay there and only it moves. Otherwise they follow the mover. */
  static async open(spot: Spot, { seat }: { seat?: number } = {}): Promise<ScratchBoard> {
    return new ScratchBoard(await arrive(spot, seat), seat);
  }

  readonly game = $derived(this.#now.game);
  readonly moves = $derived(this.#now.moves);
  readonly spot: Spot = $derived({ source: this.#now.shown.source, moves: this.moves });
  readonly seat = $derived(this.#now.shown.seat);
  readonly position = $derived(this.#now.shown.position);
  readonly view = $derived(this.position.view as unknown as BaseView);
  readonly legal = $derived(this.position.legal);
  readonly log = $derived(this.#now.shown.log);
  readonly result = $derived(this.#now.shown.result);
  readonly events = $derived(this.#now.events);
  readonly history = $derived([...this.#now.earlier, ...this.log.flatMap(eventsOf)]);
  readonly context: GameContext<unknown> = $derived({
    catalogue: this.game.catalogue,
    players: playersOf(this.#now.shown, this.view.sheet.length),
    seat: this.seat,
    options: this.view.options,
  });

  get busy(): boolean {
    return this.#underWay > 0;
  }

  /** What is asked for while a move is on its way is forgotten if that move ends the turn. */
  play = (moves: string[]): Promise<boolean> => {
    const { turn } = this.view;
    return this.#inOrder(async () => {
      const before = this.moves.length;
      if (!moves.length || this.view.turn !== turn) return false;
      if (!(await this.#reach([...this.moves, ...moves]))) return false;
      this.#stops.push(before);
      this.onplay?.(moves);
      return true;
    });
  };

  /** Shows any line from the source. A function picks it once earlier requests are through. */
  goTo = (line: string[] | ((moves: string[]) => string[])): Promise<boolean> =>
    this.#inOrder(() => this.#reach(Array.isArray(line) ? line : line(this.moves)));

  /** Takes back the last `play`. */
  undo = (): Promise<boolean> =>
    this.#inOrder(() => this.#reach(this.moves.slice(0, this.#stops.at(-1) ?? -1)));

  /** Goes to another source. A refusal is thrown, and the position stays. */
  load(spot: Spot, { seat = this.eyes }: { seat?: number } = {}): Promise<void> {
    return this.#inOrder(async () => {
      this.#now = await arrive(spot, seat, this.#now);
      this.eyes = seat;
      this.#stops = [];
    });
  }

  explain = (move: string): void => {
    if (this.result) return toast(t('reason.game-over'));
    if (!this.legal.length) return toast(t('reason.not-your-turn'));
    void attempt(async () => {
      const body = { ...this.spot, move };
      const { reason } = await reply(api.POST('/api/v1/analysis/why', { body }));
      if (reason) toast(reasonText(this.game, reason, this.context));
    });
  };

  #inOrder<Result>(request: () => Promise<Result>): Promise<Result> {
    this.#underWay++;
    const result = this.#latest.then(request).finally(() => this.#underWay--);
    this.#latest = result.catch(() => {});
    return result;
  }

  async #reach(moves: string[]): Promise<boolean> {
    const shown = await attempt(() =>
      showSpot({ ...this.spot, moves }, this.eyes).catch((error) => {
        if (!isRefusal(error, 'illegal-move')) throw error;
        toast(reasonText(this.game, error.values.reason as Record<string, unknown>, this.context));
      }),
    );
    if (!shown) return false;
    const parted = moves.findIndex((move, index) => move !== this.moves[index]);
    this.#stops = this.#stops.filter((stop) => stop < (parted < 0 ? moves.length : parted));
    const fresh = startsWith(moves, this.moves) ? shown.log.slice(this.moves.length) : [];
    const events = fresh.flatMap(eventsOf).filter(({ type }) => type !== 'frame');
    void tick().then(prepareGlides());
    this.#now = { ...this.#now, shown, moves, events };
    return true;
  }
}
