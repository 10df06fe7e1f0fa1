/** Making whole updates out of the socket's patches. */
import type {
  Operation,
  Patches,
  Position,
  Sync,
  TableInfo,
  Update,
  Updates,
} from '../../api/types';

type Container = Record<string, unknown> | unknown[];

function changed(node: Container, [name, ...below]: string[], operation: Operation): Container {
  const key = name.replaceAll('~1', '/').replaceAll('~0', '~');
  const inner = (node as Record<string, Container>)[key];
  const value = below.length ? changed(inner, below, operation) : operation.value;
  if (!Array.isArray(node)) return { ...node, [key]: value };
  const op = below.length ? 'replace' : operation.op;
  const copy = [...node];
  copy.splice(Number(key), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
  return copy;
}

/**
 * Applies a JSON Patch of the server's, which removes only from lists. The original stays as it is,
 * since earlier positions may still be on show.
 */
export function patched<Value extends Container>(value: Value, patch: Operation[]): Value {
  return patch.reduce(
    (node, each) => changed(node, each.path.split('/').slice(1), each) as Value,
    value,
  );
}

/** Keeps what the socket last sent, whether or not the page had a use for it. */
export class Patcher {
  #seat: number | null = null;
  #view: Position['view'] = {};
  #table!: TableInfo;

  read(message: Sync | Updates | Patches): Sync | Updates {
    const whole = message.type === 'patches' ? this.#made(message) : message;
    const { seat, position } = whole.type === 'sync' ? whole : whole.updates.at(-1)!;
    [this.#seat, this.#view, this.#table] = [seat, position?.view ?? {}, whole.table];
    return whole;
  }

  #made({ steps, table }: Patches): Updates {
    let view = this.#view;
    const updates = steps.map((step): Update => {
      const { revision, seat, at, events, back_to = null } = step;
      view = patched(view, step.view);
      return {
        revision,
        seat: this.#seat,
        entry: {
          revision,
          kind: events ? 'move' : 'undo',
          seat,
          at,
          events: events ?? [],
          back_to,
          values: {},
        },
        position: {
          view,
          to_move: view.to_move as number | null,
          legal: step.legal ?? [],
          proposal: step.proposal ?? [],
          previews: step.previews ?? {},
          can_undo: step.can_undo ?? false,
        },
      };
    });
    const { revision, at } = steps.at(-1)!;
    const stamps = { revision, updated: at, now: at };
    return { type: 'updates', updates, table: { ...patched(this.#table, table), ...stamps } };
  }
}
