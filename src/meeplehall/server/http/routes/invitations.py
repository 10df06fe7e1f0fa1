"""Inviting a known player to a seat. The player accepts by sitting down."""

from meeplehall.server.club.invitations import invite
from meeplehall.server.http.routes.common import (
    SEAT,
    Limit,
    Offset,
    SeatInPath,
    TheRuntime,
    Who,
    api_router,
)
from meeplehall.server.http.schemas.replies import TableInfo, TableList
from meeplehall.server.http.schemas.requests import Invite
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import need_not_over, seat_at
from meeplehall.server.tables.service import Edit
from meeplehall.store.queries import listing

router = api_router()


@router.get("/invitations")
def my_invitations(
    runtime: TheRuntime, caller: Who, offset: Offset = 0, limit: Limit = 50
) -> TableList:
    """The tables at which a seat is kept for the caller."""
    asker = caller.player or caller.need_key()
    found = listing.invited_to(runtime.database, asker, offset=offset, limit=limit + 1)
    return presenters.table_list(found, caller, limit)


@router.put(SEAT + "/invitation")
def invite_player(
    table_id: str, seat: SeatInPath, body: Invite, runtime: TheRuntime, caller: Who
) -> TableInfo:
    """Keep an open seat for that player, in place of any other."""

    def action(edit: Edit) -> TableInfo:
        edit.access.need_host()
        need_not_over(edit.live.table)
        if seat_at(edit.live.table, seat).kept_for != body.player:
            edit.need_room()
            invite(runtime, caller, edit.draft, seat, body.player)
            edit.draft.note("invite", seat)
        return presenters.table_info(edit.draft.table, edit.access)

    return runtime.service.edit(table_id, caller, action)


@router.delete(SEAT + "/invitation")
def end_invitation(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The invited player declines, or the host withdraws. Anyone may then take the seat."""

    def action(edit: Edit) -> TableInfo:
        invitation = seat_at(edit.live.table, seat).invitation
        need_not_over(edit.live.table)
        if invitation is not None and invitation.player != caller.player:
            edit.access.need_host()
            edit.draft.change_seat(seat, invitation=None)
            edit.draft.note("invite-withdrawn", seat)
        elif invitation is not None and not invitation.declined:
            declined = invitation.model_copy(update={"declined": True})
            edit.draft.change_seat(seat, invitation=declined)
            edit.draft.note("invite-declined", seat)
        return presenters.table_info(edit.draft.table, edit.access)

    return runtime.service.edit(table_id, caller, action)
