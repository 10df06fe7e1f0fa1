"""A season, or any other span of time."""

from datetime import UTC, date, datetime, time
from typing import Final, NamedTuple, Self

from meeplehall.store.errors import Refusal

_DAY: Final = 24 * 60 * 60


class Period(NamedTuple):
    """In Unix seconds: from `start`, and before `end`."""

    start: float = float("-inf")
    end: float = float("inf")

    @classmethod
    def between(cls, first: str | None, last: str | None) -> Self:
        """Each is a whole day in UTC, such as 2027-03-31, or an instant with its offset."""
        period = cls()
        if first:
            period = period._replace(start=_read("from", first, 0))
        if last:
            period = period._replace(end=_read("to", last, _DAY))
        if period.end <= period.start:
            raise Refusal("bad-period", "`to` is before `from`")
        return period

    def holds(self, moment: float) -> bool:
        return self.start <= moment < self.end


ALL_TIME: Final = Period()


def _read(field: str, text: str, into_day: int) -> float:
    try:
        if len(text) <= len("2027-03-31"):
            return datetime.combine(date.fromisoformat(text), time(), UTC).timestamp() + into_day
        if (instant := datetime.fromisoformat(text)).tzinfo is not None:
            return instant.timestamp()
    except ValueError:
        pass
    message = f"{field}: give a day such as 2027-03-31, or an instant such as 2027-03-31T18:00Z"
    raise Refusal("bad-request", message, {"field": field})
