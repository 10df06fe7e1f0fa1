"""Keeping a seat for a known player."""

from meeplehall.server.club.gate import need_member
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.access import Caller, seat_at
from meeplehall.store.club import membership
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Invitation
from meeplehall.store.players import roster


def invite(runtime: Runtime, caller: Caller, draft: Draft, seat: int, player: str) -> None:
    table = draft.table
    need_member(runtime.database, caller)
    invitation = Invitation(player=player, name=_name_in_list(runtime, caller, player))
    if seat_at(table, seat).kind != "open":
        raise Refusal("seat-taken", f"seat {seat} is taken")
    if any(player in (each.player, each.kept_for) for each in table.seats):
        raise Refusal("already-at-table", "that player has a seat at this table already")
    if not (caller.operator or runtime.invitations.take(caller.address)):
        most = runtime.settings.limits.invitations_per_hour
        message = f"one address may invite {most:,} times an hour"
        raise Refusal("too-many-invitations", message, {"limit": most})
    draft.change_seat(seat, invitation=invitation)


def _name_in_list(runtime: Runtime, caller: Caller, player: str) -> str:
    with runtime.database.read() as connection:
        name = roster.find(connection, player).name
        closed = membership.door(connection).closed and not caller.operator
        if name is None or (closed and not membership.is_member(connection, player)):
            raise Refusal("no-such-player", "there is no such player")
    return name
