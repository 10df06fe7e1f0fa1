"""Spreading jobs over this machine's cores, or over a Ray cluster."""

import logging
import os
import socket
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache, partial
from itertools import islice
from typing import Any, Generic, Self, TypeVar

from meeplehall.lab.errors import NoCluster, needing_extra
from meeplehall.system.workers import JobLost, WorkerPool

Task = TypeVar("Task")
Result = TypeVar("Result")

# On Windows, Ctrl-C does not end a wait.
_WAIT_SECONDS = 0.1


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Pool:
    """Workers that last from one `run` to the next. Use it in a `with` block."""

    def __init__(self, workers: int | None = None, ray_address: str | None = None) -> None:
        self._ray = None if ray_address is None else _connect(ray_address)
        self._size = workers
        self._here = WorkerPool(workers or core_count())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._here.close()
        if self._ray is not None:
            self._ray.shutdown()

    def run(
        self,
        function: Callable[[Task], Result],
        tasks: Iterable[Task],
        lost: Callable[[Task, JobLost], Result] | None = None,
    ) -> Generator[Result, None, None]:
        """Yield `function(task)` for each task, in the order that they finish.

        The function must be importable by name, and tasks and results must pickle. `lost` gives
        the result of a job that overran `workers.watch` or died; without it, `JobLost` is raised.
        """
        job = _Job(function, lost)
        return self._run_here(job, tasks) if self._ray is None else self._run_on_ray(job, tasks)

    def _run_here(
        self, job: "_Job[Task, Result]", tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        waiting, size = iter(tasks), self._size or core_count()
        running: dict[Future[Result], Task] = {}
        try:
            while True:
                for task in islice(waiting, size - len(running)):
                    running[self._here.submit(partial(job.function, task))] = task
                if not running:
                    return
                for future in wait(running, _WAIT_SECONDS, FIRST_COMPLETED).done:
                    yield job.collect(future, running.pop(future))
        finally:
            if running:
                self._here.close()
                self._here = WorkerPool(size)

    def _run_on_ray(
        self, job: "_Job[Task, Result]", tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        ray: Any = self._ray
        remote = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(_run_on_node)
        waiting, running = iter(tasks), list[Any]()
        try:
            while True:
                size = self._size or 2 * max(1, int(ray.cluster_resources().get("CPU", 0)))
                fresh = islice(waiting, max(0, size - len(running)))
                running += [remote.remote(job, task) for task in fresh]
                if not running:
                    return
                done, running = ray.wait(running)
                yield from ray.get(done)
        except ray.exceptions.RayTaskError as error:
            raise error.cause from error
        finally:
            for reference in running if ray.is_initialized() else ():
                ray.cancel(reference, force=True)


class _Job(Generic[Task, Result]):
    def __init__(
        self, function: Callable[[Task], Result], lost: Callable[[Task, JobLost], Result] | None
    ) -> None:
        self.function, self.lost = function, lost

    def collect(self, future: Future[Result], task: Task) -> Result:
        try:
            return future.result()
        except JobLost as loss:
            if self.lost is None:
                raise
            return self.lost(task, loss)


@cache
def _pool_of_node() -> WorkerPool:
    """Each of Ray's processes keeps a worker of ours, so that a hang is met there as it is here."""
    return WorkerPool(1)


def _run_on_node(job: _Job[Task, Result], task: Task) -> Result:
    return job.collect(_pool_of_node().submit(partial(job.function, task)), task)


def _connect(address: str) -> Any:
    with needing_extra("ray"):
        import ray

    host, _, port = address.removeprefix("ray://").rpartition(":")
    if address != "auto" and not (host and port.isdecimal()):
        raise NoCluster(f"a running Ray cluster's address is host:port or auto, not {address!r}")
    try:
        if address != "auto":
            # Ray itself would retry a dead address for many minutes.
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, OverflowError, ValueError, RuntimeError) as error:
        raise NoCluster(f"cannot reach a Ray cluster at {address!r}: {error}") from None
    return ray
