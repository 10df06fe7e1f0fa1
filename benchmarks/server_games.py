"""What the server's benchmarks share: games to store, and a process's use of the machine."""

import os
from copy import copy
from pathlib import Path
from random import Random

import meeplehall
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.model import Seat
from tests.conformance.deals import profile_of

ENGINE = "compiled" if meeplehall.COMPILED else "uncompiled"


def whole_game(game: str, seed: int, players: int = 2) -> Draft:
    """A finished game between people who rarely pass, with one revision for each move."""
    state, random = meeplehall.new_game(game, players, seed), Random(seed)
    seats = [Seat(kind="person", name=f"Player {n}") for n in range(players)]
    draft = new_table(state, seats, origin="new", seed=str(seed), chosen_seed=False, hints=False)
    while (seat := draft.state.to_move) is not None:
        move = draft.state.move_name(profile_of(game).eager(draft.state, random))
        draft.play(seat, [move], random.randbytes(16).hex())
    return draft


def as_new_table(game: Draft, table_id: str, revision: int | None = None) -> Draft:
    """The same game at another table, whole or stopped at that revision."""
    draft = copy(game)
    draft.change(id=table_id)
    if revision is not None:
        draft.revisions = game.revisions[: revision + 1]
        draft.state = draft.revisions[-1].state
        draft.change(revision=revision, position=revision)
        draft.settle()
    return draft


def cpu_seconds(process_id: int) -> float:
    """Of a process and its children. This reads Linux's /proc, as `peak_megabytes` does."""
    folder = Path("/proc", str(process_id))
    try:
        fields = (folder / "stat").read_text().rpartition(")")[2].split()
        children = (folder / "task" / str(process_id) / "children").read_text().split()
    except FileNotFoundError:
        return 0.0
    own = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return own + sum(cpu_seconds(int(child)) for child in children)


def peak_megabytes(process_id: int) -> float:
    status = Path("/proc", str(process_id), "status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
