/** What several parts of the page can ask for a seat. */
import { api, atSeat, reply } from '../../api/client';
import type { Session } from '../session/session.svelte';

const BOT = '/api/v1/tables/{table_id}/seats/{seat}/bot';

export async function letBotPlay(session: Session, seat: number): Promise<void> {
  session.adopt(await reply(api.POST(BOT, { params: atSeat(session.table.id, seat), body: {} })));
}

export async function takeSeatBack(session: Session, seat: number): Promise<void> {
  session.adopt(await reply(api.DELETE(BOT, { params: atSeat(session.table.id, seat) })));
}
