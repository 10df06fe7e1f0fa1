"""Child processes that can be stopped one at a time.

`concurrent.futures` cannot end one call that hangs, and loses a whole pool when one process dies.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from typing import Any, Final

# Forking a process that has threads is unsafe, and spawning works everywhere.
SPAWN: Final = multiprocessing.get_context("spawn")


class Child:
    """Runs `serve(pipe, *arguments)` until it is stopped, or its parent is gone."""

    def __init__(self, serve: Callable[..., None], *arguments: object) -> None:
        self.pipe, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_run, args=(serve, theirs, *arguments), daemon=True)
        with theirs:
            self.process.start()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _run(serve: Callable[..., None], *arguments: Any) -> None:
    # Ctrl-C reaches the whole process group; the parent decides when its children stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    serve(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
