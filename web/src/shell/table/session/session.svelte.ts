import { tick } from 'svelte';
import {
  api,
  atSeat,
  identity,
  isRefusal,
  persistently,
  Refusal,
  reply,
  requestId,
  atTable,
} from '../../api/client';
import { LiveSocket } from '../../api/socket';
import type {
  ChatLine,
  LogEntry,
  SocketMessage,
  SocketRequest,
  Sync,
  TableInfo,
  Update,
  Watch,
} from '../../api/types';
import { isTutorial } from '../../api/tables';
import { skewOf } from '../../clocks/time';
import { attend, looking } from '../../notices/looking';
import { recall, remember } from '../../storage';
import { EarlierLog, RECENT_REVISIONS } from './earlier-log.svelte';
import { HeldSeats } from './held-seats.svelte';
import { Patcher } from './patches';
import { Stage } from './stage.svelte';

/** The seats of this browser that a person still plays. */
export function playedHere({ you, seats }: TableInfo): number[] {
  return you.seats.filter((seat) => !seats[seat].bot && !seats[seat].resigned);
}

/** One open table, kept in step with the server. */
export class Session {
  table = $state.raw<TableInfo>()!;
  readonly stage = new Stage();
  readonly earlier: EarlierLog;
  readonly heldSeats: HeldSeats;
  /** Whose eyes the stage has. */
  seat = $state<number | null>(null);
  /** Whose eyes were last asked for. */
  wanted = $state<number | null>(null);
  chat = $state.raw<ChatLine[]>([]);
  /** What others did while this screen was not looking. */
  missed = $state.raw<LogEntry[]>([]);
  link = $state<'opening' | 'open' | 'lost'>('opening');
  /** Why the table cannot be shown any more. */
  fault = $state.raw<Refusal | null>(null);
  /** Why there is no link, while one is still being tried for. */
  obstacle = $state.raw(new Refusal('no-socket'));
  /** Whether the page was opened before the game began. */
  readonly sawStart: boolean;
  busy = $state(false);
  revision = $state(-1);
  /** Seconds by which the server's clock is ahead of ours. */
  clockSkew = 0;

  #socket: LiveSocket<Watch, SocketMessage>;
  #patcher = new Patcher();
  #attending = new AbortController();
  #recent: number | null;
  #lastRead = $state(-1);

  constructor(table: TableInfo) {
    this.#lastRead = recall(`chat.${table.id}`, -1);
    this.sawStart = table.status === 'waiting';
    this.earlier = new EarlierLog(table.id, this.stage);
    this.heldSeats = new HeldSeats(table.id);
    // A tutorial keeps its place by counting events from the start.
    this.#recent = isTutorial(table) ? null : RECENT_REVISIONS;
    this.#learn(table);
    this.wanted = this.#eyes();
    this.#socket = new LiveSocket(`/tables/${table.id}/socket`, {
      watch: () => ({
        type: 'watch',
        key: identity.key,
        seat: this.wanted,
        recent: this.#recent,
        patches: true,
      }),
      status: () => ({ looking: looking() }),
      receive: (message) => this.#receive(message),
      lost: () => (this.link = 'lost'),
      refused: ({ code, values, message }) => {
        if (code === 'not-your-seat') {
          this.wanted = null;
          return this.#socket.reconnect();
        }
        this.obstacle = new Refusal(code, values, message);
        if (code !== 'no-such-table' && code !== 'unreadable-table') return;
        this.fault = this.obstacle;
        this.close();
      },
    });
    attend(table.id, () => this.#socket.ping(), this.#attending.signal);
  }

  close(): void {
    this.#attending.abort();
    this.#socket.close();
    this.stage.stop();
  }

  /** Looks through a seat's eyes, or a spectator's. */
  watch(seat: number | null): void {
    this.wanted = seat;
    this.#socket.watch();
  }

  /** Takes in the server's answer to something that changed the seats. */
  adopt(table: TableInfo): void {
    if (table.revision >= this.table.revision) this.#learn(table);
    this.watch(this.#eyes());
  }

  play(moves: string[]): Promise<boolean> {
    const body = { id: requestId(), revision: this.revision, moves };
    const params = this.#params();
    return this.#request({ type: 'play', seat: this.seat!, ...body }, () =>
      api.POST('/api/v1/tables/{table_id}/seats/{seat}/moves', { params, body }),
    );
  }

  undo(): Promise<boolean> {
    const body = { id: requestId(), revision: this.revision };
    const params = this.#params();
    return this.#request({ type: 'undo', seat: this.seat!, ...body }, () =>
      api.POST('/api/v1/tables/{table_id}/seats/{seat}/undo', { params, body }),
    );
  }

  /** A preview that the position came without. */
  async preview(move: string): Promise<unknown> {
    const answer = await this.#ask({ type: 'preview', id: requestId(), move });
    if (answer?.type === 'preview' && answer.revision === this.revision) return answer.preview;
    const params = { ...atTable(this.table.id), query: { seat: this.seat, recent: 0 } };
    return (await reply(api.GET('/api/v1/tables/{table_id}', { params }))).position?.previews[move];
  }

  async why(move: string): Promise<Record<string, unknown> | null> {
    const params = { ...this.#params(), query: { move } };
    return (await reply(api.GET('/api/v1/tables/{table_id}/seats/{seat}/why', { params }))).reason;
  }

  addChat(lines: ChatLine[]): void {
    const added = lines.filter((line) => !this.chat.some(({ number }) => number === line.number));
    if (added.length) this.chat = [...this.chat, ...added].sort((a, b) => a.number - b.number);
  }

  get unreadChat(): number {
    const own = this.table.you.seats;
    return this.chat.filter((line) => line.number > this.#lastRead && !own.includes(line.seat))
      .length;
  }

  readChat(): void {
    if (!this.unreadChat) return;
    this.#lastRead = this.chat.at(-1)!.number;
    remember(`chat.${this.table.id}`, this.#lastRead);
  }

  #params() {
    return atSeat(this.table.id, this.seat!);
  }

  async #ask(request: SocketRequest): Promise<SocketMessage | null> {
    return this.link === 'open' ? this.#socket.ask(request) : null;
  }

  /** If the socket fails, the same id goes over HTTP, so the request still counts only once. */
  async #request(
    request: SocketRequest,
    overHttp: Parameters<typeof persistently<Update>>[0],
  ): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      const answer = await this.#ask(request);
      if (!answer) this.#update(await persistently(overHttp));
      else if (answer.type === 'declined') {
        const { code, values, message } = answer.problem;
        throw new Refusal(code, values, message);
      }
    } catch (error) {
      if (isRefusal(error, 'stale')) this.#socket.watch();
      throw error;
    } finally {
      this.busy = false;
    }
    await tick();
    return true;
  }

  #receive(message: SocketMessage): void {
    if (message.type === 'chat') return this.addChat(message.lines);
    if ('id' in message) return this.#socket.answer(message.id, message);
    if (message.type === 'pong') return;
    const whole = this.#patcher.read(message);
    if (whole.type === 'sync') this.#sync(whole);
    else whole.updates.forEach((update) => this.#update(update));
    this.#learn(whole.table);
    if (message.type === 'patches' && message.taken) this.#socket.answer(message.taken, message);
    if (this.#eyes() !== this.wanted) this.watch(this.#eyes());
  }

  #sync(sync: Sync): void {
    const { seat, revision, position, since, log, chat, table } = sync;
    if (seat !== this.wanted) return;
    // A reply to a move can overtake the socket.
    if (seat === this.seat && this.link === 'open' && revision < this.revision) return;
    if (since !== null && this.#recent === null) return this.#socket.watch();
    if (this.link !== 'open') this.missed = this.#missed(log, seat, table);
    this.stage.reset(position, log);
    this.earlier.reset(sync);
    this.seat = seat;
    this.revision = revision;
    this.link = 'open';
    this.addChat(chat);
  }

  #missed(log: LogEntry[], seat: number | null, table: TableInfo): LogEntry[] {
    const moves = log.filter((entry) => entry.kind === 'move');
    const lastOwn = moves.findLast((entry) => entry.seat === seat)?.revision ?? -1;
    const withOthers = table.seats.filter(({ kind }) => kind === 'person').length > 1;
    const opening = this.revision < 0;
    if (opening && (seat === null || !withOthers || table.status !== 'playing')) return [];
    return moves.filter((entry) => entry.revision > Math.max(this.revision, lastOwn));
  }

  #update(update: Update): void {
    if (update.seat !== this.seat || update.revision <= this.revision) return;
    // After a choice the game was dealt again, and the log opens with other events.
    if (update.revision > this.revision + 1 || update.entry.kind === 'choose')
      return this.#socket.watch();
    this.revision = update.revision;
    if (update.entry.seat === this.seat) this.missed = [];
    this.earlier.hear(update.entry);
    this.stage.add(update);
  }

  #learn(table: TableInfo): void {
    this.table = table;
    this.heldSeats.learn(table);
    this.clockSkew = skewOf(table);
  }

  /** On a shared screen, only the person who took over; elsewhere, the one seat held. */
  #eyes(): number | null {
    const here = playedHere(this.table);
    if (here.length <= 1) return here[0] ?? this.table.you.seats[0] ?? null;
    return this.wanted !== null && here.includes(this.wanted) ? this.wanted : null;
  }
}
