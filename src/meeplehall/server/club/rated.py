"""What a rated table refuses, so that its result is the players' own and cannot be voided."""

from typing import Final

from meeplehall.store.errors import Refusal
from meeplehall.store.model import Table, Unrated

_NEEDS: Final[dict[Unrated, str]] = {
    "bot": "a person in every seat, and no bot",
    "solo": "at least two players",
    "same_player": "a different person in every seat, so at most one that is `here`",
    "known_deal": "a secret random deal, with no `seed` or `setup`",
    "hints": "hints to be off",
}


def need_conditions(table: Table) -> None:
    if reason := table.unrated:
        raise Refusal("cannot-be-rated", f"a rated game needs {_NEEDS[reason]}", {"reason": reason})


def need_unrated(table: Table, deed: str) -> None:
    if table.rated:
        raise Refusal("rated-table", f"at a rated table {deed}")
