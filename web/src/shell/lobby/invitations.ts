/** Seats that are kept for one player. */
import { me } from '../account/me.svelte';
import { api, atSeat, reply } from '../api/client';
import type { TableInfo } from '../api/types';

type Seat = TableInfo['seats'][number];

export function keptFor({ invitation }: Seat): Seat['invitation'] {
  return invitation?.declined ? null : invitation;
}

export function freeSeats(table: TableInfo): number {
  return table.seats.filter((seat) => seat.kind === 'open' && !keptFor(seat)).length;
}

export function myKeptSeat(table: TableInfo): number | null {
  const seat = table.seats.findIndex((each) => keptFor(each)?.player === me.id);
  return seat < 0 || !me.id ? null : seat;
}

export function invite(table: TableInfo, seat: number, player: string): Promise<TableInfo> {
  const request = { params: atSeat(table.id, seat), body: { player } };
  return reply(api.PUT('/api/v1/tables/{table_id}/seats/{seat}/invitation', request));
}

/** Declines one's own invitation, or as the host withdraws another's. */
export function endInvitation(table: TableInfo, seat: number): Promise<TableInfo> {
  const request = { params: atSeat(table.id, seat) };
  return reply(api.DELETE('/api/v1/tables/{table_id}/seats/{seat}/invitation', request));
}
