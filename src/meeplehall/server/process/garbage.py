"""Collecting garbage by the clock, since a collection stops every table.

Python collects when the count of objects has grown. In a server each new state replaces an old one,
so the count stands still while young objects pile up, and the pause grows with the tables in play.
"""

import gc
import sys
import threading
import time
from itertools import count
from typing import Final

YOUNG_SECONDS: Final = 0.1
YOUNG_PER_FULL: Final = 3000
# A full collection takes seconds at a busy server, so it waits until memory has grown this much.
GROWTH_PER_FULL: Final = 1.25


def collect_by_the_clock() -> None:
    # What the libraries have made so far lives for ever, so no collection need look at it.
    gc.freeze()
    gc.disable()
    threading.Thread(target=_collect, name="meeplehall-garbage", daemon=True).start()


def _collect() -> None:
    blocks = sys.getallocatedblocks()
    for tick in count(1):
        time.sleep(YOUNG_SECONDS)
        if tick % YOUNG_PER_FULL or sys.getallocatedblocks() < GROWTH_PER_FULL * blocks:
            gc.collect(1)
        else:
            gc.collect(2)
            blocks = sys.getallocatedblocks()
