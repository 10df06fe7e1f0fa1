"""Hints during a game, and the review after it."""

from typing import Any, Literal

from starlette.concurrency import run_in_threadpool

from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.review import line_frames
from meeplehall.server.analysis.spots import play_names
from meeplehall.server.http.routes.common import (
    SEAT,
    TABLE,
    SeatInPath,
    TheRuntime,
    Who,
    api_router,
)
from meeplehall.server.http.schemas.coach import Hints, LineFrames, Retry, Review, Verdict
from meeplehall.server.http.schemas.requests import AskHint
from meeplehall.server.jobs.advice import advise
from meeplehall.server.jobs.reviews import ask_for_review
from meeplehall.server.jobs.tasks import COACH_SEED, find_hints, judge_plan
from meeplehall.server.jobs.workers import Urgency
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.access import Caller, need_turn
from meeplehall.server.tables.service import Edit, bots_busy
from meeplehall.store.errors import Refusal
from meeplehall.store.queries import history, jobs, reviews

router = api_router()

MISTAKE = TABLE + "/review/mistakes/{number}"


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
    plans = await advise(runtime, find_hints, state, urgency=Urgency.PERSON_WAITS)
    revision = await run_in_threadpool(runtime.service.edit, table_id, caller, note_use)
    return Hints(revision=revision, hints=plans)


@router.post(TABLE + "/review")
def start_review(table_id: str, runtime: TheRuntime, caller: Who, afresh: bool = False) -> Review:
    """Queue a review, unless one is kept already. Asking again tries a failed one again.

    `afresh` replaces a review that release 1.0 made, and leaves any other.
    """
    live, access = runtime.service.visit(table_id, caller)
    access.need_to_see_all(live.table)
    most = runtime.settings.limits.queued_reviews
    unasked = reviews.progress(runtime.database, table_id).status == "none"
    if (unasked or afresh) and jobs.waiting(runtime.database, "review") >= most:
        raise bots_busy(most)
    ask_for_review(runtime.database, live, afresh)
    runtime.soon(runtime.reviews.wake)
    return review(table_id, runtime, caller)


@router.get(TABLE + "/review")
def review(table_id: str, runtime: TheRuntime, caller: Who) -> Review:
    live, access = runtime.service.visit(table_id, caller)
    access.need_to_see_all(live.table)
    found = reviews.progress(runtime.database, table_id)
    return Review(status=found.status, done=found.done, total=found.total, review=found.summary)


@router.get(MISTAKE + "/line")
def mistake_line(
    table_id: str, number: int, plan: Literal["better", "played"], runtime: TheRuntime, caller: Who
) -> LineFrames:
    """What one of a mistake's two plans leads to, turn by turn."""
    mistake, state = _mistake(runtime, table_id, caller, number)
    try:
        return LineFrames.model_validate({"frames": line_frames(state, mistake[plan])})
    except IllegalMove:
        raise _outdated() from None


@router.post(MISTAKE + "/retry")
async def retry_mistake(
    table_id: str, number: int, body: Retry, runtime: TheRuntime, caller: Who
) -> Verdict:
    """Judge other moves in place of a mistake's `played` plan. Nothing is stored."""
    mistake, state = await run_in_threadpool(_mistake, runtime, table_id, caller, number)
    play_names(state.clone(), body.moves)
    return Verdict(**await advise(runtime, judge_plan, state, body.moves, mistake))


def _mistake(
    runtime: Runtime, table_id: str, caller: Caller, number: int
) -> tuple[dict[str, Any], State]:
    """An entry of the review's `mistakes`, and the state in which it was made."""
    live, access = runtime.service.visit(table_id, caller)
    access.need_to_see_all(live.table)
    mistakes = (reviews.progress(runtime.database, table_id).summary or {}).get("mistakes", [])
    if not 0 <= number < len(mistakes):
        raise Refusal("not-found", f"this game's review lists {len(mistakes)} mistakes")
    mistake = mistakes[number]
    start = history.turn_starts(runtime.database, live)[mistake["turn"]]
    state = history.state_at(runtime.database, live, start).clone()
    try:
        for name in mistake["as_played"]:
            state.apply(state.parse_move(name))
    except IllegalMove:
        raise _outdated() from None
    return mistake, state


def _outdated() -> Refusal:
    return Refusal("not-found", "the rules have changed since this mistake was found")
