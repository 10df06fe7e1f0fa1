/** What a player can ask of a table's clock. */
import { api, atTable, reply } from '../api/client';
import type { TableInfo } from '../api/types';
import type { Session } from '../table/session/session.svelte';

/** The seats that a person plays at present: those who have to agree to a pause. */
export function playing({ seats }: TableInfo): number[] {
  return [...seats.keys()].filter(
    (n) => seats[n].kind === 'person' && !seats[n].bot && !seats[n].resigned,
  );
}

/** Says yes or no to a pause or, during one, to going on. */
export async function answer(session: Session, yes: boolean): Promise<void> {
  const { id, clock } = session.table;
  const path = `/api/v1/tables/{table_id}/${clock!.paused ? 'resume' : 'pause'}` as const;
  const request = { params: atTable(id) };
  session.adopt(await reply(yes ? api.POST(path, request) : api.DELETE(path, request)));
}

export async function nudge(session: Session): Promise<void> {
  const params = atTable(session.table.id);
  session.adopt(await reply(api.POST('/api/v1/tables/{table_id}/nudge', { params })));
}
