"""Pausing a table's clock, and nudging the player to move. A retry changes nothing."""

import math
import time
from collections.abc import Callable, Collection

from meeplehall.server.clocks import pauses
from meeplehall.server.http.routes.common import TABLE, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import TableInfo
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import need_not_over, need_started
from meeplehall.server.tables.service import Edit
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Refusal

router = api_router()


@router.post(TABLE + "/pause")
def ask_to_pause(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The clock stops once every person who is playing has asked."""
    return runtime.service.edit(table_id, caller, _answer(pauses.agree, "pause"))


@router.delete(TABLE + "/pause")
def decline_to_pause(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Decline the offer, or withdraw it."""
    return runtime.service.edit(table_id, caller, _answer(pauses.decline, "pause"))


@router.post(TABLE + "/resume")
def ask_to_resume(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The clock starts again once all have asked, or a day after the first did."""
    return runtime.service.edit(table_id, caller, _answer(pauses.agree, "resume"))


@router.delete(TABLE + "/resume")
def withdraw_resume(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Withdraw the caller's own wish to go on."""
    return runtime.service.edit(table_id, caller, _answer(pauses.decline, "resume"))


@router.post(TABLE + "/nudge")
def nudge(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Remind the person to move, at a table with or without a clock; see `next_nudge`."""

    def action(edit: Edit) -> TableInfo:
        table, access = edit.live.table, edit.access
        if not access.seats and not access.host:
            raise Refusal("not-seated", "only the table's players may do that")
        need_started(table)
        need_not_over(table)
        if table.next_nudge is None or table.to_move in access.seats:
            raise Refusal("nobody-to-nudge", "the table is not waiting for another person")
        if (seconds := math.ceil(table.next_nudge - time.time())) > 0 and table.nudged:
            message = f"that player has just been nudged; wait {seconds:,} seconds"
            raise Refusal("nudged-already", message, {"seconds": seconds})
        edit.need_room()
        edit.draft.remark("nudge", table.to_move, sender=min(access.seats, default=None))
        edit.draft.change(nudged=edit.draft.revisions[-1].at)
        return presenters.table_info(edit.draft.table, access)

    return runtime.service.edit(table_id, caller, action)


def _answer(
    answer: Callable[[Draft, Collection[int], pauses.Wish], None], wish: pauses.Wish
) -> Callable[[Edit], TableInfo]:
    def action(edit: Edit) -> TableInfo:
        # A pause can always be ended.
        if wish == "pause" or answer is pauses.decline:
            edit.need_room()
        answer(edit.draft, edit.access.seats, wish)
        return presenters.table_info(edit.draft.table, edit.access)

    return action
