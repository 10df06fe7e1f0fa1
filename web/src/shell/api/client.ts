import createClient from 'openapi-fetch';
import type { paths } from './schema';
import type { Problem } from './types';

const RETRY_DELAYS_MS = [300, 1000, 2000, 4000];
const PATIENCE_MS = 60_000;

/** A request that the server refused, or never answered (code `offline`). */
export class Refusal extends Error {
  readonly code: string;
  readonly values: Problem['values'];

  constructor(code: string, values: Problem['values'] = {}, message = code) {
    super(message);
    this.code = code;
    this.values = values;
  }
}

export function isRefusal(error: unknown, code: string): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

/** The secret by which the server knows this browser's seats. */
export const identity = { key: '' };

export const api = createClient<paths>({
  fetch(request) {
    if (identity.key && !request.headers.has('Authorization')) {
      request.headers.set('Authorization', `Bearer ${identity.key}`);
    }
    return fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) });
  },
});

export type Answer<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

/** The body of a successful reply; anything else is thrown as a `Refusal`. */
export async function reply<Data>(request: Answer<Data>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new Refusal('offline');
  });
  if (response.ok) return data as Data;
  const problem = error as Partial<Problem> | undefined;
  if (problem?.code) throw new Refusal(problem.code, problem.values, problem.message);
  // A proxy answered in the server's place.
  throw new Refusal(response.status === 413 ? 'too-large' : 'offline');
}

export function requestId(): string {
  // `randomUUID` is missing on plain HTTP.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Sends a request until it is answered. Its id makes the server apply it only once. */
export async function persistently<Data>(send: (id: string) => Answer<Data>): Promise<Data> {
  const id = requestId();
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await reply(send(id));
    } catch (error) {
      if (!isRefusal(error, 'offline')) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return reply(send(id));
}

export function atTable(table: string) {
  return { path: { table_id: table } };
}

export function atSeat(table: string, seat: number) {
  return { path: { table_id: table, seat } };
}
