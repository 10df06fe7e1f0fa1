"""Hints during a game, and the review after it."""

import logging

from starlette.concurrency import run_in_threadpool

from meeplehall.core.state import State
from meeplehall.server.http.routes.common import (
    SEAT,
    TABLE,
    SeatInPath,
    TheRuntime,
    Who,
    api_router,
)
from meeplehall.server.http.schemas.replies import Hints, Review
from meeplehall.server.http.schemas.requests import AskHint
from meeplehall.server.jobs.reviews import ask_for_review
from meeplehall.server.jobs.tasks import COACH_SEED, find_hints
from meeplehall.server.jobs.workers import WorkFailed
from meeplehall.server.tables.access import need_turn
from meeplehall.server.tables.service import Edit, bots_busy
from meeplehall.store.errors import Refusal
from meeplehall.store.queries import jobs, reviews

router = api_router()

_log = logging.getLogger(__name__)


@router.post(SEAT + "/hint")
async def hint(
    table_id: str, seat: SeatInPath, body: AskHint, runtime: TheRuntime, caller: Who
) -> Hints:
    """The best few plans, from only what the seat may know. The log notes each use."""

    def check(edit: Edit) -> None:
        table = edit.live.table
        edit.access.need_seat(table, seat)
        if not table.hints:
            raise Refusal("hints-off", "this table plays without hints")
        need_turn(table, seat, body.revision)
        edit.need_room()

    def known_position(edit: Edit) -> State:
        check(edit)
        return edit.live.state.resample(seat, COACH_SEED)

    def note_use(edit: Edit) -> int:
        check(edit)
        edit.draft.note("hint", seat)
        return edit.draft.table.revision

    state = await run_in_threadpool(runtime.service.edit, table_id, caller, known_position)
    if runtime.hints_in_hand >= runtime.settings.limits.queued_hints:
        raise bots_busy(runtime.settings.limits.queued_hints)
    runtime.hints_in_hand += 1
    try:
        plans = await runtime.workers.run(find_hints, state)
    except WorkFailed as error:
        _log.warning("table %s revision %d: a hint failed: %s", table_id, body.revision, error)
        raise Refusal("hint-failed", "no hint could be worked out; try again") from None
    finally:
        runtime.hints_in_hand -= 1
    revision = await run_in_threadpool(runtime.service.edit, table_id, caller, note_use)
    return Hints(revision=revision, hints=plans)


@router.post(TABLE + "/review")
def start_review(table_id: str, runtime: TheRuntime, caller: Who) -> Review:
    """Queue a review, unless one is kept already. Asking again tries a failed one afresh."""
    live, access = runtime.service.visit(table_id, caller)
    access.need_to_see_all(live.table)
    most = runtime.settings.limits.queued_reviews
    unasked = reviews.progress(runtime.database, table_id).status == "none"
    if unasked and jobs.waiting(runtime.database, "review") >= most:
        raise bots_busy(most)
    ask_for_review(runtime.database, live)
    runtime.soon(runtime.reviews.wake)
    return review(table_id, runtime, caller)


@router.get(TABLE + "/review")
def review(table_id: str, runtime: TheRuntime, caller: Who) -> Review:
    live, access = runtime.service.visit(table_id, caller)
    access.need_to_see_all(live.table)
    found = reviews.progress(runtime.database, table_id)
    return Review(status=found.status, done=found.done, total=found.total, review=found.summary)
