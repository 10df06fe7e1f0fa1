"""Having the worker processes think, so that no request waits for a bot."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from enum import IntEnum
from functools import partial
from typing import TypeVar

from meeplehall.server.process.logs import without_secrets
from meeplehall.system.workers import JobLost, WorkerPool

T = TypeVar("T")


class WorkFailed(Exception):
    """The call raised, ran out of time, or its process died."""


class Urgency(IntEnum):
    """For how many seconds a call lets others go first."""

    PERSON_WAITS = 0
    ANALYSIS = 1
    REVIEW = 3
    BOTS_ALONE = 10


class Workers:
    def __init__(self, count: int, timeout: float) -> None:
        self.count = count
        # A call cannot be interrupted, so those that nobody waits for leave a worker free.
        self.spare = max(1, count - 1)
        self._background = asyncio.Semaphore(self.spare)
        self._timeout = timeout
        self._pool = WorkerPool(count)

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        urgency: Urgency = Urgency.PERSON_WAITS,
    ) -> T:
        call = partial(_keeping_secrets, function, *arguments)
        try:
            async with nullcontext() if urgency is Urgency.PERSON_WAITS else self._background:
                result: T = await asyncio.wrap_future(
                    self._pool.submit(call, seconds=self._timeout, can_wait=urgency)
                )
        except (JobLost, WorkFailed) as error:
            raise WorkFailed(str(error)) from None
        except Exception as error:
            raise WorkFailed(without_secrets(error)) from None
        return result

    def close(self) -> None:
        self._pool.close()


def _keeping_secrets(function: Callable[..., T], *arguments: object) -> T:
    try:
        return function(*arguments)
    except Exception as error:
        raise WorkFailed(without_secrets(error)) from None
