"""Who may see the lobby, the list of players and the standings."""

from meeplehall.server.tables.access import Caller
from meeplehall.store.club import membership
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.players import devices


def is_admitted(database: Database, caller: Caller) -> bool:
    """Anyone while the club is open; its members and the operator once it is closed."""
    with database.read() as connection:
        if caller.operator or not membership.door(connection).closed:
            return True
        return caller.player is not None and membership.is_member(connection, caller.player)


def need_member(database: Database, caller: Caller) -> None:
    if not is_admitted(database, caller):
        raise Refusal("members-only", "this is for the club's members; see POST /api/v1/club/join")


def is_admitted_player(database: Database, player: str, operator_hash: str) -> bool:
    """The same for someone who is not calling: whether any of their devices would be."""
    with database.read() as connection:
        operator = any(each.acts_as(operator_hash) for each in devices.of(connection, player))
    return is_admitted(database, Caller("server", operator=operator, player=player))
