"""Settings of the whole process that hold only while a search runs.

Its matrices are small, so further BLAS threads only spin. It makes many objects and no cycles, so
the cycle collector would take a fifth of its time and find nothing.
"""

import gc
from threading import Lock
from typing import Any, Final

import numpy  # noqa: F401 - the controller finds only libraries that are loaded
from threadpoolctl import ThreadpoolController


class _Focus:
    """Searches in several threads may overlap: the last to end restores what the first found."""

    def __init__(self) -> None:
        self._libraries = ThreadpoolController().select(user_api="blas")
        self._lock = Lock()
        self._searches = 0
        self._limit: Any = None
        self._was_collecting = False

    def __enter__(self) -> None:
        with self._lock:
            if self._searches == 0:
                self._limit = self._libraries.limit(limits=1)
                self._was_collecting = gc.isenabled()
                gc.disable()
            self._searches += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._searches -= 1
            if self._searches == 0:
                self._limit.restore_original_limits()
                if self._was_collecting:
                    gc.enable()


FOCUS: Final = _Focus()
