import { tick } from 'svelte';
import type { LogEntry, Position, Update } from '../../api/types';
import type { GameEvent } from '../../game';
import { PACES, settings } from '../../settings.svelte';
import { prepareGlides } from '../../widgets/motion';
import { beatsOf, eventsOf, withEntry, type Beat } from './beats';

/** What is on the table now. It trails the server while others' moves are shown one by one. */
export class Stage {
  position = $state.raw<Position | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** The entries that led from the previous position to this one. */
  fresh = $state.raw<LogEntry[]>([]);
  events = $derived<GameEvent[]>(this.fresh.flatMap(eventsOf));
  history = $derived<GameEvent[]>(this.log.flatMap(eventsOf));

  #queue = $state.raw<Beat[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get behind(): boolean {
    return this.#queue.length > 0;
  }

  reset(position: Position | null, log: LogEntry[]): void {
    this.stop();
    this.#queue = [];
    this.position = position;
    this.log = log.reduce(withEntry, []);
    this.fresh = [];
  }

  add(update: Update): void {
    const before = this.#queue.at(-1)?.position ?? this.position;
    // A player's own move never waits for the pause after someone else's.
    if (!this.behind && update.entry.seat === update.seat) this.stop();
    this.#queue = [...this.#queue, ...beatsOf(update, before)];
    if (this.#timer === undefined) this.#advance();
  }

  skip = (): void => {
    this.stop();
    this.#show(this.#queue.length);
  };

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #advance(): void {
    const pace = document.hidden ? 0 : PACES[settings.pace];
    const lasting = this.#queue.findIndex((beat) => beat.weight * pace > 0);
    if (lasting < 0) return this.skip();
    this.#timer = setTimeout(() => this.#advance(), this.#queue[lasting].weight * pace);
    this.#show(lasting + 1);
  }

  #show(count: number): void {
    if (count === 0) return;
    const beats = this.#queue.slice(0, count);
    const entries = beats.map((beat) => beat.entry);
    tick().then(prepareGlides());
    this.#queue = this.#queue.slice(count);
    // A note, such as a hint's, must not make the table drop what the player has picked up.
    const moved = entries.some(({ kind }) => kind !== 'hint');
    if (moved) this.position = beats[count - 1].position;
    this.log = entries.reduce(withEntry, this.log);
    this.fresh = entries.reduce(withEntry, []);
  }
}
