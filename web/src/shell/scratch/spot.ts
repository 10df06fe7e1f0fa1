/** A position that is no stored table, and the link that names it. */
import { Refusal } from '../api/client';
import type { Source } from '../api/types';
import { navigate } from '../router.svelte';

export type { Source };

export interface Spot {
  source: Source;
  /** Played since, by any seats. */
  moves: string[];
  /** Other lines that were tried from the same source. */
  branches?: string[][];
}

export const startsWith = (line: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => line[index] === move);

/** The server takes no larger request. */
const MOST_UNPACKED_BYTES = 512 * 1024;

async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(text: string | null): Promise<Record<string, unknown> | undefined> {
  if (text === null) return undefined;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_UNPACKED_BYTES) throw new RangeError('too large');
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(bounded);
  return new Response(stream).json();
}

async function fieldsOf(source: Source): Promise<Record<string, unknown>> {
  switch (source.kind) {
    case 'replay':
      return {
        table: source.table,
        step: source.step,
        played: source.played || null,
        known: source.known_to,
      };
    case 'puzzle':
      return { game: source.game, puzzle: source.id };
    case 'setup': {
      const { game, players, seed, options = {}, setup } = source;
      return {
        game,
        players,
        seed,
        options: Object.keys(options).length ? await pack(options) : null,
        setup: setup && (await pack(setup)),
      };
    }
  }
}

async function sourceOf(fields: URLSearchParams): Promise<Source> {
  const text = (name: string, pattern = /./) => {
    const value = fields.get(name) ?? '';
    if (!pattern.test(value)) throw new RangeError(name);
    return value;
  };
  const number = (name: string) => Number(text(name, /^\d{1,6}$/));
  if (fields.has('table')) {
    const played = fields.has('played') ? number('played') : 0;
    const known_to = fields.has('known') ? number('known') : null;
    return { kind: 'replay', table: text('table'), step: number('step'), played, known_to };
  }
  if (fields.has('puzzle')) return { kind: 'puzzle', game: text('game'), id: text('puzzle') };
  return {
    kind: 'setup',
    game: text('game'),
    players: number('players'),
    seed: text('seed'),
    options: (await unpack(fields.get('options'))) ?? {},
    setup: await unpack(fields.get('setup')),
  };
}

const lineText = (moves: string[]) =>
  moves.map((move) => encodeURIComponent(move).replaceAll('%20', '+')).join(',');
const lineOf = (text: string | null) => text?.split(',').filter(Boolean) ?? [];

/** The spot goes after the `#`, where its length is no server's concern. */
export async function addressOf(path: string, { source, moves, branches }: Spot): Promise<string> {
  const fields = Object.entries(await fieldsOf(source)).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : `${name}=${encodeURIComponent(String(value))}`,
  );
  if (moves.length) fields.push(`moves=${lineText(moves)}`);
  for (const branch of branches ?? []) fields.push(`line=${lineText(branch)}`);
  return `${path}#${fields.join('&')}`;
}

/** The analysis board at a step of a replay. */
export function stepAddress(table: string, step: number): string {
  return `/analysis#table=${table}&step=${step}`;
}

export async function spotInAddress(hash = location.hash): Promise<Spot | null> {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.size) return null;
  const source = await sourceOf(fields).catch(() => {
    throw new Refusal('bad-position-link');
  });
  return {
    source,
    moves: lineOf(fields.get('moves')),
    branches: fields.getAll('line').map(lineOf),
  };
}

export async function openAt(path: string, spot: Spot): Promise<void> {
  navigate(await addressOf(path, spot));
}
