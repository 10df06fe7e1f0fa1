"""Having a worker answer a question about a position while its asker waits."""

import logging
from collections.abc import Callable
from typing import TypeVar

from meeplehall.server.jobs.workers import Urgency, WorkFailed
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.service import bots_busy
from meeplehall.store.errors import Refusal

T = TypeVar("T")

_log = logging.getLogger(__name__)


async def advise(
    runtime: Runtime,
    function: Callable[..., T],
    *arguments: object,
    urgency: Urgency = Urgency.ANALYSIS,
) -> T:
    """Each urgency has a queue of its own, so analysis cannot crowd out the hints of a game."""
    most = runtime.settings.limits.queued_hints
    if runtime.advice_in_hand[urgency] >= most:
        raise bots_busy(most)
    runtime.advice_in_hand[urgency] += 1
    try:
        return await runtime.workers.run(function, *arguments, urgency=urgency)
    except WorkFailed as error:
        _log.warning("a hint or an analysis failed: %s", error)
        raise Refusal("hint-failed", "no hint could be worked out; try again") from None
    finally:
        runtime.advice_in_hand[urgency] -= 1
