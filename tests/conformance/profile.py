"""What a game tells the conformance suite. `tests/games/<game>/profile.py` defines `PROFILE`.

The suite finds leaks by itself: it plays each move in the real state and in a twin that a seat
cannot tell from it, and compares what that seat is shown. The hooks here supply what only the
game knows. They may read the state's fields, or `json.loads(state.to_json())`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from meeplehall import State


@dataclass(frozen=True)
class Profile:
    game: str

    # Keywords for `new_game`, `players` among them. Together they use every player count and
    # every option. Each is played several times in CI, so keep to about a dozen.
    variants: Sequence[Mapping[str, Any]]

    # A random `setup` for that variant, with holdings rich enough to reach the rare positions.
    rich_setup: Callable[[Random, Mapping[str, Any]], dict[str, Any]]

    # A legal move by a quick player who rarely passes or skips. The benchmark uses it too.
    eager: Callable[[State, Random], int]

    # Counts of all that is conserved, wherever it lies, such as {"card:whip": 1, "worker:0": 11}.
    # They must stay as they were at the deal, in resampled states too. It may also assert.
    pieces: Callable[[State], Mapping[str, int]]

    # The true value of each thing that this seat cannot know in full, under a name that is the
    # same in every game: {"deck": [...], "hand of seat 1": [...]}. Resampling must vary each.
    secrets: Callable[[State, int], Mapping[str, Any]]

    # Each face-down pile, in order. A move that takes from one or reorders it must be a reveal.
    piles: Callable[[State], Mapping[str, Sequence[Any]]]

    # What `python -m tests.conformance` plays, where a dozen variants are too few.
    long_run_variants: Sequence[Mapping[str, Any]] = ()

    # First words of the moves that are never a reveal.
    quiet_verbs: frozenset[str] = frozenset()

    # Types of event that rightly show something which `knowledge` does not keep afterwards.
    fleeting_events: frozenset[str] = frozenset()

    # Labels for what a move reached, from its name and its events, such as "effect:whip";
    # and the labels that eager players with rich setups must reach between them.
    reached: Callable[[str, list[dict[str, Any]]], Iterable[str]] = lambda move, events: ()
    must_reach: frozenset[str] = frozenset()

    # Keywords for `new_game` and the moves to play, for what a view or an event seldom shows.
    rare_scenes: Sequence[tuple[Mapping[str, Any], Sequence[str]]] = ()
