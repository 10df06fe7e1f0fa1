"""Setting the time for servers that run in this process."""

import time

from meeplehall.store.queries import uptime


class MovingTime:
    """Real time, plus what was skipped. Make it before the servers start."""

    def __init__(self, monkeypatch):
        real, self._skipped = time.time, 0.0
        monkeypatch.setattr(time, "time", lambda: real() + self._skipped)
        # Or a running server would take the jump for an outage.
        monkeypatch.setattr(uptime, "MISSED_BEATS", 10**9)

    def skip(self, seconds):
        self._skipped += seconds
