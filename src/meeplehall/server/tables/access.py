"""Who is asking, and what that allows at a table."""

from dataclasses import dataclass
from typing import NamedTuple

from meeplehall.store.errors import Refusal
from meeplehall.store.model import Seat, Table
from meeplehall.store.queries.keys import HOST


@dataclass(frozen=True)
class Caller:
    address: str
    key_hash: str | None = None
    operator: bool = False
    by_seat_link: bool = False
    # Set by `Callers.recognise` and `enrol`. A move needs neither, so it goes without.
    player: str | None = None
    device: str | None = None

    def need_key(self) -> str:
        if self.key_hash is None:
            raise Refusal("key-needed", "send a key, from POST /api/v1/keys, as a Bearer token")
        return self.key_hash

    def need_operator(self) -> None:
        if not self.operator:
            raise Refusal("not-operator", "only the operator may do that")

    def need_player(self) -> str:
        self.need_key()
        if self.player is None:
            raise Refusal(
                "no-such-player", "this key is no player yet; GET /api/v1/me makes it one"
            )
        return self.player


class Access(NamedTuple):
    seats: frozenset[int]
    host: bool

    @classmethod
    def of(cls, caller: Caller, roles: frozenset[int]) -> "Access":
        return cls(roles - {HOST}, caller.operator or HOST in roles)

    def need_seat(self, table: Table, seat: int | None) -> None:
        """Anyone may be `None`, a spectator."""
        if seat is not None and seat not in self.seats:
            seat_at(table, seat)
            raise Refusal("not-your-seat", f"your key does not hold seat {seat}")

    def need_host(self) -> None:
        if not self.host:
            raise Refusal("not-host", "only the table's host may do that")

    def may_see_all(self, table: Table) -> bool:
        """Secrets open when the game is over, or earlier if nobody else could be wronged."""
        people = table.people
        if table.over:
            return True
        return len(people) == 1 and people[0] in self.seats if people else self.host

    def need_to_see_all(self, table: Table) -> None:
        if not self.may_see_all(table):
            raise secret_until_over()


def seat_at(table: Table, number: int) -> Seat:
    if number >= len(table.seats):
        raise Refusal("no-such-seat", f"the seats are 0 to {len(table.seats) - 1}")
    return table.seats[number]


def secret_until_over() -> Refusal:
    return Refusal("secret-until-over", "that would show secrets of a game that is not over")


def need_not_over(table: Table) -> None:
    if table.over:
        raise Refusal("table-over", "the game is over")


def need_started(table: Table) -> None:
    if table.status == "waiting":
        raise Refusal("not-started", "the game starts when every seat is taken")


def need_turn(table: Table, seat: int, revision: int) -> None:
    """Check that the seat's person is to move, in the position that they last saw."""
    need_started(table)
    need_not_over(table)
    # Entries that leave the position alone, such as a guest's arrival, spoil nobody's move.
    if not table.position <= revision <= table.revision:
        message = f"the request answers revision {revision}, but the table is at {table.revision}"
        raise Refusal("stale", message, {"revision": table.revision})
    if table.seats[seat].bot:
        raise Refusal("bot-plays-seat", "a bot is playing this seat")
    if table.to_move != seat:
        raise Refusal("not-your-turn", f"seat {table.to_move} is to move")
