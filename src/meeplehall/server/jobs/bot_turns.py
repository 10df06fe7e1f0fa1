"""One bot's turn, from the waiting table to the stored moves."""

import logging
from collections.abc import Callable
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.core.state import State
from meeplehall.server.jobs.tasks import play_turn
from meeplehall.server.jobs.workers import Urgency, Workers, WorkFailed
from meeplehall.server.tables.service import SERVER, Edit, TableService

Think = Callable[[State, str], list[str]]

ATTEMPTS: Final = 3

_log = logging.getLogger(__name__)


async def take_turn(
    service: TableService, workers: Workers, think: Think, urgency: Urgency, table_id: str
) -> None:
    live, _ = await run_in_threadpool(service.visit, table_id, SERVER)
    table = live.table
    seat, level = table.to_move, table.bot_to_move
    if seat is None or level is None:
        return
    fell_back = False
    for _attempt in range(ATTEMPTS):
        try:
            moves = await workers.run(think, live.state, level, urgency=urgency)
            break
        except WorkFailed as error:
            _log.warning(
                "table %s revision %d: the bot failed: %s", table.id, table.revision, error
            )
    else:
        fell_back = True
        moves = await run_in_threadpool(play_turn, live.state, "random")

    def store(edit: Edit) -> None:
        now = edit.live.table
        # Another server took the turn, or the seat's person came back.
        if now.position != table.position or now.bot_to_move is None:
            return
        if fell_back:
            edit.draft.note("fallback", seat)
        for move in moves:
            edit.draft.play(seat, [move])

    await run_in_threadpool(service.edit, table_id, SERVER, store)
