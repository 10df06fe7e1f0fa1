"""The club's channel, which everyone reads: a line that calls a player who asked for it."""

from functools import cached_property
from typing import Final

from meeplehall.server.http.links import table_url
from meeplehall.server.http.rate_limit import HOUR, Allowance
from meeplehall.server.notices.ways.sender import NotSent
from meeplehall.server.notices.wording import Words, one_line
from meeplehall.store.db.database import Database
from meeplehall.store.model import Table
from meeplehall.store.notices.destinations import Destination
from meeplehall.store.notices.outbox import Notice
from meeplehall.store.players import roster

LINES_AN_HOUR: Final = 30

# Each service has its own markup and its own escapes, and some have none. The full-width forms
# read the same, and make no mention, link, command or emphasis in any of them.
_INERT: Final = {ord(each): ord(each) + 0xFEE0 for each in "@<>&*_~`|#[]\\/:"} | {ord("."): 0x2024}


def inert(text: str) -> str:
    return one_line(text).translate(_INERT)


class Channel:
    at_once = 1

    def __init__(self, url: str, site: str, database: Database) -> None:
        self._url = url
        self._site = site
        self._database = database
        self._lines = Allowance(LINES_AN_HOUR, HOUR)

    @cached_property
    def service_name(self) -> str:
        from meeplehall.server.notices.ways import through_apprise

        service = through_apprise.service(self._url)
        return str(service.service_name) if service else ""

    def send(self, notice: Notice, table: Table) -> None:
        words = Words(notice.destination.language, inert)
        # An unlisted table's address is its invitation, and its title and company are its own.
        listed = table.listed
        line = words.say(
            "channel",
            name=inert(self._name(notice, table)),
            headline=words.headline(notice),
            table=words.table(table, notice.seat) if listed else words.game(table),
        )
        self._post(f"{line}\n{table_url(self._site, table.id) if listed else self._site}")

    def send_test(self, destination: Destination) -> None:
        self._post(f"{Words(destination.language).say('test')}\n{self._site}")

    def _name(self, notice: Notice, table: Table) -> str:
        player = notice.destination.player
        with self._database.read() as connection:
            known = roster.names(connection, [player]).get(player)
        return known or (notice.seat is not None and table.seats[notice.seat].name) or "?"

    def _post(self, text: str) -> None:
        from meeplehall.server.notices.ways import through_apprise

        if not self._lines.take("all"):
            raise NotSent(f"the club's channel has had its {LINES_AN_HOUR} lines this hour")
        through_apprise.post(self._url, text)
