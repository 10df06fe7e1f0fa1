"""A game's review, one turn at a time. Both the server and the command line work through this."""

import logging
from contextlib import suppress
from typing import Any

from starlette.concurrency import run_in_threadpool

from meeplehall.core.state import State
from meeplehall.review import summarise
from meeplehall.server.jobs.bot_turns import ATTEMPTS
from meeplehall.server.jobs.tasks import judge_turn
from meeplehall.server.jobs.workers import Urgency, Workers, WorkFailed
from meeplehall.server.process.logs import without_secrets
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Conflict, Refusal, StoreUnavailable
from meeplehall.store.queries import history, reviews
from meeplehall.store.queries.marks import Marks
from meeplehall.store.queries.tables import Live, Tables

_log = logging.getLogger(__name__)


def ask_for_review(database: Database, live: Live, afresh: bool = False) -> None:
    """`afresh` remakes a review that has only the fields of release 1.0."""
    turns = len(history.turn_starts(database, live)) - 1
    if not turns:
        raise Refusal("nothing-to-review", "no turn of this game is complete yet")
    kept = reviews.progress(database, live.table.id).summary if afresh else None
    reviews.ask(database, live.table.id, turns, kept is not None and "mistakes" not in kept)


class ReviewInProgress:
    """All progress is in the store, so any process can go on from where another stopped."""

    def __init__(self, tables: Tables, table_id: str) -> None:
        self._database, self._id = tables.database, table_id
        # In this order, the table is at least as far on as the review that was asked for.
        self.total = reviews.progress(self._database, table_id).total
        self._live, _ = tables.open(table_id)
        self._starts = history.turn_starts(self._database, self._live)

    def next_turn(self) -> tuple[int, State, list[str]] | None:
        """The number, the starting state and the moves of the first turn not yet judged."""
        number = reviews.progress(self._database, self._id).done
        if number >= self.total:
            return None
        start, end = self._starts[number : number + 2]
        state = history.state_at(self._database, self._live, start)
        return number, state, history.moves_between(self._database, self._live, start, end)

    def keep(self, number: int, judged: dict[str, Any]) -> None:
        with suppress(Conflict):
            reviews.keep_turn(self._database, self._id, number, judged)

    def finish(self) -> None:
        last = history.state_at(self._database, self._live, self._starts[self.total])
        summary = summarise(reviews.kept_turns(self._database, self._id)[: self.total], last)
        is_whole = self._live.table.over and self.total == len(self._starts) - 1
        marks = _marks(summary) if is_whole else None
        reviews.finish(self._database, self._id, self.total, summary, marks)

    def fail(self) -> None:
        reviews.finish(self._database, self._id, self.total, None)


def _marks(summary: dict[str, Any]) -> dict[int, Marks]:
    return {
        seat: Marks(
            each["accuracy"],
            [(x["kind"], x["cost"]["lead"]) for x in summary["mistakes"] if x["seat"] == seat],
        )
        for seat, each in enumerate(summary.get("seats", ()))
        if each["accuracy"] is not None
    }


async def make_review(tables: Tables, workers: Workers, table_id: str) -> None:
    review = await run_in_threadpool(ReviewInProgress, tables, table_id)
    try:
        await _judge_turns(review, workers, table_id)
        await run_in_threadpool(review.finish)
    except StoreUnavailable:
        raise
    except Exception as error:
        # Whoever waits for it must be told, or their progress bar stands still for ever.
        _log.error("table %s: the review failed: %s", table_id, without_secrets(error))
        await run_in_threadpool(review.fail)
    else:
        _log.info("table %s: reviewed %d turns", table_id, review.total)


async def _judge_turns(review: ReviewInProgress, workers: Workers, table_id: str) -> None:
    failures = 0
    while (turn := await run_in_threadpool(review.next_turn)) is not None:
        number, start, played = turn
        try:
            judged = await workers.run(judge_turn, start, played, urgency=Urgency.REVIEW)
        except WorkFailed as error:
            _log.warning("table %s: the review of turn %d failed: %s", table_id, number, error)
            failures += 1
            if failures == ATTEMPTS:
                raise
        else:
            failures = 0
            await run_in_threadpool(review.keep, number, judged)
