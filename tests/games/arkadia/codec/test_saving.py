"""A saved state whose parts disagree is refused. The conformance suite fuzzes the loader too."""

import json

import pytest

import meeplehall
from tests.games.arkadia.table import FLOOR, HOUSE, arkadia

PLACING = {"pending": ["workers", "banner"]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pending": ["banner", "action"]}, "no turn has these steps"),
        ({"pending": []}, "the game has not ended"),
        ({"pending": ["build", "banner"]}, "a card is being laid exactly"),
        ({"pending": ["draw", "banner"]}, "the hand is full"),
        (
            {"pending": ["draw", "banner"], "seats.0.hand": [], "deck": [], "display": []},
            "no legal",
        ),
        ({"pending": ["reserve", "banner"]}, "only when a floor has just been filled"),
        (PLACING, "workers are listed exactly"),
        ({**PLACING, "placed": ["f4"]}, "not workers of the seat to move"),
        ({**PLACING, "placed": ["a1"], "board.workers.a1": "neutral"}, "round one building"),
        ({"sold": ["red"]}, "only in the step 'sell'"),
        ({"turns_left": 1}, "exactly when floor 2 is full"),
        ({"display": ["house red"] * 2}, "the game has only 2 of 'house red'"),
        ({"seats.0.shown": ["mill red"] * 2}, "not all in the hand"),
        ({"seats.0.workers": 4}, "a player has 11 workers"),
        ({"board.lot": "f5"}, "the lot cannot lie there"),
        ({"board.sealed": []}, "must bear its seal"),
        ({"board.workers": dict.fromkeys(["f4", "g3", "h3", "i4"], "neutral")}, "cannot bear a"),
        ({"board.workers.g4": "neutral"}, "g4 is taken"),
        ({"castle.heap.red": 1}, "7 red pieces in all"),
        ({"castle.heap.red": 1, "castle.pools.2.red": 0}, "the heap does not match"),
        ({"castle.pools.0.red": 3, "castle.pools.2.red": 0}, "pool 1 does not match"),
        ({"castle.floors.0.0": None, "castle.floors.1.0": "red"}, "before the one below is full"),
        ({"options.layout": "[map]"}, "layout, line 1"),
    ],
)
def test_parts_that_disagree_are_refused_with_the_cause(changes, cause):
    game = arkadia(buildings=[HOUSE], workers={"f4": 1}, castle=FLOOR[:1])
    saved = json.loads(game.state.to_json())
    for path, value in changes.items():
        *steps, last = [int(key) if key.isdigit() else key for key in path.split(".")]
        part = saved
        for step in steps:
            part = part[step]
        part[last] = value
    with pytest.raises(meeplehall.BadSavedState, match=cause):
        meeplehall.from_json(json.dumps(saved))
