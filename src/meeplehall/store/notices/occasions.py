"""The notices that a game itself gives rise to: its start, each turn, its end and a rematch."""

from typing import Final

from sqlalchemy import Connection

from meeplehall.store.draft import Draft
from meeplehall.store.notices.queue import put, seated_destinations

# In revisions of these kinds, the seat is that of the one who acted.
_OWN_DOING: Final = ("move", "sit", "resign", "rematch")


def queue_for(connection: Connection, draft: Draft, rematch: Draft | None) -> None:
    """Call this once the draft's rows and grants are written. Within a turn it reads nothing."""
    base, table = draft.base, draft.table
    if rematch is not None:
        _offer_rematch(connection, draft, rematch)
        return
    mover = table.person_to_move
    # Nobody is called to a turn that their program plays.
    by_hand = mover is not None and not table.seats[mover].program
    turn_came = by_hand and mover != base.person_to_move
    # A game also waits while an emptied seat is filled again.
    started = (base.status, table.status) == ("waiting", "playing") and not table.exposed
    ended = table.over and not base.over
    if not (turn_came or started or ended):
        return
    actor = _actor(draft)
    for destination, seats in seated_destinations(connection, table.id).items():
        one_screen = len(seats) > 1 and seats.issuperset(table.people)
        if actor in seats or one_screen:
            continue
        if ended:
            kind = "ended" if table.status == "finished" else "abandoned"
            put(connection, destination, table, kind, min(seats))
        elif turn_came and mover in seats:
            kind = "first-turn" if started else "turn"
            put(connection, destination, table, kind, mover, until_moved=True)
        elif started:
            put(connection, destination, table, "started", min(seats))


def _offer_rematch(connection: Connection, draft: Draft, rematch: Draft) -> None:
    asker = _actor(draft)
    before = seated_destinations(connection, draft.table.id)
    for destination, seats in seated_destinations(connection, rematch.table.id).items():
        if asker not in before.get(destination, ()):
            after = {"after": draft.table.id}
            put(connection, destination, rematch.table, "rematch", min(seats), after)


def _actor(draft: Draft) -> int | None:
    """The seat whose person made this change, and so knows of it."""
    first = draft.revisions[0]
    if first.kind not in _OWN_DOING or first.seat is None:
        return None
    by_bot = first.kind == "move" and draft.base.seats[first.seat].bot
    return None if by_bot else first.seat
