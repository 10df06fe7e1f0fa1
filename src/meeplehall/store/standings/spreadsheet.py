"""Results as CSV, for a spreadsheet or for working the ratings out again."""

import csv
import io
import re
import unicodedata
from datetime import UTC, datetime
from typing import Final

from meeplehall.store.db.database import Database
from meeplehall.store.players import roster
from meeplehall.store.standings import results
from meeplehall.store.standings.period import Period

# The name is first, since only there do its quotes hold in a spreadsheet that splits at semicolons.
COLUMNS: Final = ("name", "player", "game", "number", "ended", "place", "score", "resigned")

_MONTH: Final = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_VALUE: Final = re.compile(rf"true|false|{_MONTH}\W*\d.*", re.IGNORECASE)


def results_csv(database: Database, game: str, period: Period) -> bytes:
    """One row for each seat. The byte-order mark tells Excel that it is UTF-8."""
    content = io.BytesIO()
    text = io.TextIOWrapper(content, "utf-8-sig", "replace", newline="")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text).writerow(COLUMNS)
    names: dict[str, str] = {}
    last = results.head(database, game).last_number
    for seats in results.games(database, game, period, 0, last):
        if new := [seat.player for seat in seats if seat.player not in names]:
            with database.read() as connection:
                found = roster.names(connection, new)
            names |= {player: as_text(found.get(player) or "") for player in new}
        ended = datetime.fromtimestamp(seats[0].ended, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        writer.writerows(
            (names[x.player], x.player, game, x.number, ended, x.place, x.score, int(x.resigned))
            for x in seats
        )
    text.flush()
    return content.getvalue()


def as_text(name: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", name)
    # A letter of any script, or a picture.
    safe = not plain or unicodedata.category(plain[0]).startswith(("L", "So"))
    return name if safe and not _VALUE.fullmatch(plain) else f"'{name}"
