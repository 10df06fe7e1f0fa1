import { api, atTable, reply } from '../../api/client';
import type { LogEntry, Sync } from '../../api/types';
import type { Stage } from './stage.svelte';

/** A table opens with the log of this many revisions, however long its game has been. */
export const RECENT_REVISIONS = 200;

/** The part of the log that is still on the server, which is fetched a page at a time. */
export class EarlierLog {
  /** How often the log has been cut back to its recent part. */
  syncs = $state(0);
  #rest = $state.raw<{ until: number; seat: number | null } | null>(null);
  /** An undo that was seen voids the moves after this revision, on pages yet to come too. */
  #lastKept = Infinity;

  constructor(
    private readonly table: string,
    private readonly stage: Stage,
  ) {}

  get exists(): boolean {
    return this.#rest !== null;
  }

  reset({ since, seat, log }: Sync): void {
    this.#rest = since === null ? null : { until: since, seat };
    this.syncs += 1;
    this.#lastKept = Infinity;
    log.forEach(this.hear);
  }

  hear = ({ back_to }: LogEntry): void => {
    this.#lastKept = Math.min(this.#lastKept, back_to ?? Infinity);
  };

  /** Puts one more page in front of the stage's log. */
  async load(): Promise<void> {
    const rest = this.#rest;
    if (!rest) return;
    const params = { ...atTable(this.table), query: rest };
    const { since, log } = await reply(api.GET('/api/v1/tables/{table_id}/log', { params }));
    // The same page came first, or the screen has other eyes by now.
    if (rest !== this.#rest) return;
    const kept = log.filter(({ kind, revision }) =>
      kind === 'move' ? revision <= this.#lastKept : kind !== 'undo',
    );
    log.forEach(this.hear);
    this.stage.log = [...kept, ...this.stage.log];
    this.#rest = since === null ? null : { ...rest, until: since };
  }
}
