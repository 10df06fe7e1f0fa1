import { followUpgrade } from '../upgrade';
import type { Problem } from './types';

const PING_MS = 15_000;
const PONG_PATIENCE_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export interface SocketListener<Watch, Message> {
  /** What to ask for on each connection. */
  watch(): Watch;
  /** What goes with each watch and each ping. */
  status?(): object;
  receive(message: Message): void;
  refused(problem: Problem): void;
  lost(): void;
}

/** A WebSocket at a path of the API, which notices a dead link and connects again until it is closed. */
export class LiveSocket<Watch extends object, Message> {
  #socket: WebSocket | null = null;
  #retryMs = FIRST_RETRY_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #listening = new AbortController();
  #asked = new Map<string, (answer: Message | null) => void>();

  constructor(
    private readonly path: string,
    private readonly listener: SocketListener<Watch, Message>,
  ) {
    const { signal } = this.#listening;
    addEventListener('online', () => this.#check(), { signal });
    addEventListener('offline', () => this.#check(), { signal });
    document.addEventListener('visibilitychange', () => this.ping(), { signal });
    this.#connect();
  }

  /** Asks for everything afresh; while there is no link, the next connection will. */
  watch(): void {
    this.#send({ ...this.listener.watch(), ...this.listener.status?.() });
  }

  /** Sends the listener's status now. A hidden tab's timers run late, so it expects no answer. */
  ping(): void {
    if (document.hidden) this.#ping();
    else this.#check();
  }

  /** Resolves to the message that `answer` is given for its id, or to `null` if the link fails. */
  ask(request: { id: string }): Promise<Message | null> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    this.#send(request);
    this.#expectWord();
    return new Promise((resolve) => this.#asked.set(request.id, resolve));
  }

  answer(id: string, message: Message): void {
    this.#asked.get(id)?.(message);
    this.#asked.delete(id);
  }

  /** Starts afresh at once, where the link itself was sound. */
  reconnect(): void {
    this.#connect();
  }

  close(): void {
    this.#listening.abort();
    this.#hangUp();
  }

  #connect(): void {
    this.#hangUp();
    const address = `${location.origin.replace('http', 'ws')}/api/v1${this.path}`;
    const socket = (this.#socket = new WebSocket(address));
    this.#after(PING_MS, () => this.#retry());
    socket.onopen = () => {
      this.watch();
      void followUpgrade();
    };
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'refused') {
        // Nothing of the player may stay on the screen.
        if (message.problem.code === 'signed-out') return location.reload();
        return this.listener.refused(message.problem);
      }
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(PING_MS, () => this.#check());
      this.listener.receive(message);
      if (this.#asked.size) this.#expectWord();
    };
  }

  #check(): void {
    if (!this.#socket) return this.#connect();
    this.#ping();
    this.#expectWord();
  }

  #expectWord(): void {
    this.#after(navigator.onLine ? PONG_PATIENCE_MS : 1000, () => this.#retry());
  }

  #ping(): void {
    this.#send({ type: 'ping', ...this.listener.status?.() });
  }

  #retry(): void {
    this.#hangUp();
    this.listener.lost();
    // The jitter keeps a restarted server's browsers from all coming back at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#asked.forEach((resolve) => resolve(null));
    this.#asked.clear();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
