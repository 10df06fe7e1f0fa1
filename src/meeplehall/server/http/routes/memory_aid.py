"""The memory aid. It is fetched when wanted, so that no move pays for it."""

from meeplehall.review.memory import memory_aid
from meeplehall.server.http.routes.common import SEAT, SeatInPath, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import MemoryAid
from meeplehall.server.tables.access import need_started
from meeplehall.store.errors import Refusal

router = api_router()


@router.get(SEAT + "/memory-aid")
def seat_memory_aid(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> MemoryAid:
    """What the seat would know had it remembered all that was public. The log does not note it."""
    live, access = runtime.service.visit(table_id, caller)
    table = live.table
    access.need_seat(table, seat)
    need_started(table)
    if not table.allows_memory_aid:
        raise Refusal("memory-aid-off", "this table plays without the memory aid")
    return MemoryAid(revision=table.revision, aid=memory_aid(live.state, seat))
