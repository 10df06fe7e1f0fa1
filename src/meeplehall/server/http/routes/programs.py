"""Seats that a program plays. It runs on its author's machine, and everyone is told of it."""

import secrets
from typing import Annotated

from fastapi import Query

from meeplehall.server.club.rated import need_unrated
from meeplehall.server.http.routes.common import SEAT, SeatInPath, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import KnownState, TableInfo
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import need_not_over, need_started
from meeplehall.server.tables.service import Edit
from meeplehall.store.errors import Refusal

router = api_router()


@router.put(SEAT + "/program")
def declare_program(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Mark the seat as played by a program, for as long as it keeps its sitter."""

    def action(edit: Edit) -> TableInfo:
        table = edit.live.table
        edit.access.need_seat(table, seat)
        sitter = table.seats[seat]
        if not sitter.program:
            need_not_over(table)
            need_unrated(table, "no program may play")
            edit.draft.change_seat(seat, program=True)
            edit.draft.change(bot_helped=True)
            edit.draft.note("program", seat, **({"name": sitter.name} if sitter.name else {}))
        return presenters.table_info(edit.draft.table, edit.access)

    return runtime.service.edit(table_id, caller, action)


@router.get(SEAT + "/state")
def known_state(
    table_id: str,
    seat: SeatInPath,
    runtime: TheRuntime,
    caller: Who,
    seed: Annotated[int | None, Query(ge=0, lt=2**63, description="Random if left out.")] = None,
) -> KnownState:
    """The game, with all that the seat cannot know dealt afresh, as by `State.resample`."""
    live, access = runtime.service.visit(table_id, caller)
    table = live.table
    access.need_seat(table, seat)
    if not table.seats[seat].program:
        raise Refusal("not-a-program", "only a program's seat gets a state; PUT SEAT/program first")
    need_started(table)
    known = live.state.resample(seat, secrets.randbits(63) if seed is None else seed)
    return KnownState(revision=table.revision, state=known.to_json())
