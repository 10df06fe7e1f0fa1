"""The two ways out of a seat."""

from meeplehall.server.tables.service import Edit
from meeplehall.store.model import STAND_IN


def vacate(edit: Edit, seat: int, *, by_host: bool = False) -> None:
    """Open the seat, which no earlier key then holds."""
    draft = edit.draft
    values = {"was": draft.table.seats[seat].name, "by": "host" if by_host else None}
    edit.revoke = seat
    draft.change_seat(seat, kind="open", name=None, bot=None, player=None, program=False)
    draft.note("leave", seat, **{name: value for name, value in values.items() if value})
    draft.change(vacated={**draft.table.vacated, seat: draft.table.updated})


def resign(edit: Edit, seat: int) -> None:
    seats = edit.draft.table.seats
    stand_in = (seats[seat].bot or STAND_IN) if len(seats) > 2 else None
    edit.draft.change_seat(seat, resigned=True, bot=stand_in)
    edit.draft.note("resign", seat)
