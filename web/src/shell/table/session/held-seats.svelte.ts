import type { TableInfo } from '../../api/types';
import { recall, remember } from '../../storage';

export interface LostSeat {
  seat: number;
  cause: 'reissued' | 'emptied';
}

/** The seats that this browser has held at a table. The server forgets a key that loses one. */
export class HeldSeats {
  /** For each seat, its `vacated` while it was held. */
  #held = $state.raw<Record<string, number | null>>({});
  readonly #name: string;

  constructor(table: string) {
    this.#name = `seats.${table}`;
    this.#held = recall(this.#name, {});
  }

  learn({ you, seats }: TableInfo): void {
    if (you.seats.every((seat) => this.#held[seat] === seats[seat].vacated)) return;
    // Whoever sits down again needs no word of the seat that they lost.
    this.#keep(you.seats.map((seat) => [seat, seats[seat].vacated]));
  }

  lost({ you, seats }: TableInfo): LostSeat | undefined {
    const seat = seats.findIndex((_, n) => n in this.#held && !you.seats.includes(n));
    if (seat < 0) return;
    return { seat, cause: seats[seat].vacated === this.#held[seat] ? 'reissued' : 'emptied' };
  }

  forget(seat: number): void {
    this.#keep(Object.entries(this.#held).filter(([each]) => each !== String(seat)));
  }

  #keep(entries: (string | number | null)[][]): void {
    this.#held = Object.fromEntries(entries);
    remember(this.#name, this.#held);
  }
}
