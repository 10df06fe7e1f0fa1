"""Stored games for the tests to start from."""

from random import Random

import meeplehall
from meeplehall.store.draft import new_table
from meeplehall.store.model import Seat
from meeplehall.store.queries.keys import HOST, Grant, hash_key

AWKWARD = "🦖 林小美\x00'; DROP TABLE tables;--<b>"
ANN, BO = hash_key("ann"), hash_key("bo")
GRANTS = [Grant(ANN, HOST), Grant(ANN, 0), Grant(BO, 1)]
PEOPLE = (Seat(kind="person", name=AWKWARD), Seat(kind="person", name="Bo"))
PERSON_AND_BOT = (PEOPLE[0], Seat(kind="bot", bot="random"))

# Only the Sea Turtle draws, so the other three cards can be played and taken back.
_HAND = ["funding-car", "funding-ship", "exploration-car", "sea-turtle"]
QUIET_HAND = {"players": [{"hand": _HAND, "deck": ["exploration-ship"]}]}


def drafted(game="arnak", seats=PEOPLE, seed=7, **options):
    state = meeplehall.new_game(game, players=len(seats), seed=seed, **options)
    return new_table(state, seats, origin="new", seed=str(seed), chosen_seed=False, hints=False)


def play_on(draft, moves=100_000, seed=1):
    """Draft random moves, until the game ends or there are that many."""
    random = Random(seed)
    for _ in range(moves):
        state = draft.state
        if state.to_move is None:
            break
        draft.play(state.to_move, [state.move_name(random.choice(state.legal_moves()))])
    return draft


def play(tables, live, *moves, request_id=None):
    draft = live.draft()
    draft.play(live.state.to_move, moves, request_id)
    return tables.append(live, draft)
