"""Opening an ordinary table against a very long one: `python -m benchmarks.server_opening`.

Both hold the same game, but in the long one a move was made and taken back over and over. Each is
opened as the page does it, and with the whole log as `GET TABLE` gives it by default.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.server_games import ENGINE, as_new_table, whole_game
from benchmarks.server_scale import GRANTS, KEY, seconds
from meeplehall.store.db.migrate import open_database
from meeplehall.store.draft import Draft
from meeplehall.store.queries.tables import Tables
from tests.server.people import Chair, Person
from tests.server.servers import ServerProcess

ORDINARY, LONG = 191, 23_000
RECENT = 200
REPEATS = 15


def lengthened(game: Draft, table_id: str, revisions: int) -> Draft:
    """The game's first `ORDINARY` revisions, with as many more in their midst as it takes."""
    draft = as_new_table(game, table_id, 0)
    for move in game.revisions[1 : ORDINARY + 1]:
        before = draft.revisions[-1]
        draft.play(move.seat, move.moves)
        while draft.table.undo_to is not None and draft.table.revision < revisions - ORDINARY:
            draft.undo(move.seat, before, f"undo-{draft.table.revision}")
            before = draft.revisions[-1]
            draft.play(move.seat, move.moves)
    return draft


def as_the_page_does(chair: Chair) -> None:
    chair.person.get(chair.table, recent=0)
    with chair.socket(recent=RECENT):
        pass


def main() -> None:
    game = whole_game("arnak", 1, players=3)
    drafts = [lengthened(game, f"table{length}", length) for length in (ORDINARY, LONG)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(open_database(folder / "club.db")) as database:
            for draft in drafts:
                Tables(database).create(draft, GRANTS)
        with ServerProcess(folder, "--db", folder / "club.db") as server:
            person = Person(server, KEY)
            chairs = [Chair(person, draft.table.id, 0) for draft in drafts]
            ways = (as_the_page_does, lambda chair: chair.look(recent=RECENT), Chair.look)
            rounds = [
                [seconds(lambda c=chair, w=way: w(c)) for chair in chairs for way in ways]
                for _ in range(REPEATS)
            ]
    times = [1000 * median(column) for column in zip(*rounds, strict=True)]
    print(f"SQLite, {ENGINE} engine, median of {REPEATS} in ms")
    print("revisions  the page's request and socket  GET, recent log  GET, whole log")
    for draft, (page, recent, whole) in zip(drafts, (times[:3], times[3:]), strict=True):
        print(f"{draft.table.revision:9,} {page:30.1f} {recent:16.1f} {whole:15.1f}")
    sys.exit(0 if times[3] <= 2 * times[0] else "a target was missed")


if __name__ == "__main__":
    main()
