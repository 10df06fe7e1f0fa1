import { restOf, type LineFrame, type Plan } from '../../advice/plans';
import { api, atSeat, reply } from '../../api/client';
import type { Session } from '../session/session.svelte';

/** The plans that the player asked for, and how far the chosen one has been followed. */
export class Hints {
  plans = $state.raw<Plan[]>([]);
  chosen = $state(0);
  thinking = $state(false);
  /** Whether what the chosen plan leads to is shown in place of the table. */
  stepping = $state(false);
  /** The position that the plans start from; at any other they are void. */
  #from = $state.raw<unknown>(null);

  constructor(private readonly session: Session) {}

  get open(): boolean {
    const current = this.session.busy || this.#from === this.session.stage.position;
    return this.thinking || (this.plans.length > 0 && current);
  }

  get moves(): string[] {
    return this.open ? (this.plans[this.chosen]?.moves ?? []) : [];
  }

  get line(): LineFrame[] | null {
    return (this.open && this.stepping && this.plans[this.chosen]?.frames) || null;
  }

  async ask(): Promise<void> {
    if (this.thinking) return;
    const { table, seat, revision, stage } = this.session;
    this.close();
    this.#from = stage.position;
    this.thinking = true;
    try {
      const params = atSeat(table.id, seat!);
      const { hints } = await reply(
        api.POST('/api/v1/tables/{table_id}/seats/{seat}/hint', { params, body: { revision } }),
      );
      this.plans = hints as unknown as Plan[];
    } finally {
      this.thinking = false;
    }
  }

  /** Keeps, of the plans that were on show, the rest of the one that these moves follow. */
  follow(moves: string[], wasOpen: boolean): void {
    const candidates = wasOpen && this.plans.length ? [this.plans[this.chosen], ...this.plans] : [];
    const followed = candidates.find((plan) =>
      moves.every((move, index) => plan.moves[index] === move),
    );
    this.close();
    if (!followed || followed.moves.length === moves.length) return;
    this.plans = [restOf(followed, moves.length)];
    this.#from = this.session.stage.position;
  }

  close = (): void => {
    this.plans = [];
    this.chosen = 0;
    this.stepping = false;
  };
}
