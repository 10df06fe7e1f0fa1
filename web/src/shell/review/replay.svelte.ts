import { tick } from 'svelte';
import { api, reply } from '../api/client';
import { attempt } from '../api/problems';
import type { LogEntry } from '../api/types';
import type { BaseView, GameEvent } from '../game';
import { eventsOf } from '../table/session/beats';
import { prepareGlides } from '../widgets/motion';

/** A seat's eyes, a spectator's, or everything shown. */
export type Eyes = number | 'public' | 'everything';

interface Shown {
  step: number;
  eyes: Eyes;
  view: BaseView;
  /** What happened since the step before. */
  log: LogEntry[];
  /** Whether this step directly follows the one shown before it. */
  onward: boolean;
}

/** A game's turns, fetched one at a time. */
export class Replay {
  shown = $state.raw<Shown>()!;
  /** The step asked for, which `shown` follows. */
  step = $state(0);
  eyes = $state<Eyes>('public');
  /** The seat whose owner must take the screen before its hand is shown. */
  coveredFor = $state<number | null>(null);
  #fetching = false;

  constructor(
    private readonly table: string,
    private readonly revisions: number[],
    private readonly publicLog: LogEntry[],
    /** Whether several people at this screen still have secrets from each other. */
    private readonly shared: boolean,
  ) {}

  get last(): number {
    return this.revisions.length - 1;
  }

  /** The public events up to the step shown. */
  get history(): GameEvent[] {
    return this.publicLog
      .filter((entry) => entry.revision <= this.revisions[this.shown.step])
      .flatMap(eventsOf);
  }

  /** Changes eyes. On a shared screen a seat's are used only once its owner has taken over. */
  look(eyes: Eyes): Promise<void> {
    this.coveredFor = this.shared && typeof eyes === 'number' ? eyes : null;
    return this.turnTo(this.step, this.coveredFor === null ? eyes : 'public');
  }

  takeOver(): Promise<void> {
    const eyes = this.coveredFor ?? this.eyes;
    this.coveredFor = null;
    return this.turnTo(this.step, eyes);
  }

  /** One request is under way at a time, so dragging the slider does not flood the server. */
  async go(step: number, eyes = this.eyes): Promise<void> {
    this.step = Math.max(0, Math.min(this.last, step));
    this.eyes = eyes;
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (this.shown?.step !== this.step || this.shown.eyes !== this.eyes)
        await this.#fetch(this.step, this.eyes);
    } finally {
      this.#fetching = false;
    }
  }

  /** As `go`, for a control: a failure is shown, and the controls return to what is on the table. */
  async turnTo(step: number, eyes = this.eyes): Promise<void> {
    if ((await attempt(() => this.go(step, eyes))) === null)
      ({ step: this.step, eyes: this.eyes } = this.shown);
  }

  async #fetch(step: number, eyes: Eyes): Promise<void> {
    const query = {
      seat: typeof eyes === 'number' ? eyes : undefined,
      everything: eyes === 'everything',
    };
    const params = { path: { table_id: this.table, step }, query };
    const { view, log } = await reply(
      api.GET('/api/v1/tables/{table_id}/replay/{step}', { params }),
    );
    tick().then(prepareGlides());
    this.shown = {
      step,
      eyes,
      view: view as unknown as BaseView,
      log,
      onward: this.shown?.step === step - 1,
    };
  }
}
