"""What each part of the store does about a player. All of it runs in the caller's transaction.

Rows with a foreign key to `players.id` and ON DELETE CASCADE go by themselves, both when a player
is deleted and after a merge.
"""

from collections.abc import Callable
from typing import Final

from sqlalchemy import Connection

from meeplehall.store.club import invitees, membership
from meeplehall.store.notices import destinations
from meeplehall.store.players import option_files, puzzle_progress
from meeplehall.store.queries import marks
from meeplehall.store.standings import ledger, results

# Called with the player who goes, whose row still exists, and the one who stays.
ON_MERGE: Final[list[Callable[[Connection, str, str], object]]] = [
    destinations.merge,
    invitees.merge,
    membership.merge,
    option_files.merge,
    ledger.merge,
    puzzle_progress.merge,
]

# Called with the player, whose row still exists.
ON_DELETE: Final[list[Callable[[Connection, str], object]]] = [invitees.forget, ledger.forget]

# The sections of "download my data". Each gives what `json.dumps` takes, and no secret.
DATA: Final[dict[str, Callable[[Connection, str], object]]] = {
    "notices": destinations.data,
    "club_member": membership.is_member,
    "option_files": option_files.data,
    "invitations": invitees.data,
    "rated_results": results.of_player,
    "reviewed_games": marks.data,
    "puzzles": puzzle_progress.data,
}
