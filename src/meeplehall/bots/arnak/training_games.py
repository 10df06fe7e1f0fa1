"""The games that self-play learns from."""

from typing import Any, Final

from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak.content.modules import rule_set_for, with_defaults
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.track import Track
from meeplehall.games.registry import new_game

_PLAYER_COUNTS: Final[list[int]] = [1] * 5 + [2] * 11 + [3, 4, 4]
_NEW_TRACKS: Final[list[str | None]] = [None, "monkey", "monkey", "lizard", "lizard"]
_EXPANSION_OPTIONS: Final = ("leaders", "track", "expansion", "red_staff")


def training_game(rng: Rng) -> State:
    """Half of the games have something of the expansion."""
    players = _PLAYER_COUNTS[rng.below(len(_PLAYER_COUNTS))]
    options: dict[str, Any] = {
        "side": "snake" if rng.below(4) == 0 else "bird",
        "difficulty": (0, 3, 5, 5, 5, 7, 10, 10, rng.below(11))[rng.below(9)]
        if players == 1
        else 0,
        "arrowhead_camp": 2 if rng.below(30) == 0 else 1,
        "blocked_camps": rng.below(6) if rng.below(30) == 0 else None,
    }
    setup: dict[str, Any] | None = None
    if rng.below(2) == 0:
        options["leaders"] = "random" if rng.below(8) > 0 else None
        options["track"] = _NEW_TRACKS[rng.below(len(_NEW_TRACKS))]
        options["expansion"] = rng.below(3) > 0
        options["red_staff"] = rng.below(6) == 0
    elif rng.below(4) == 0:
        setup = _head_starts(rule_set_for(with_defaults({"side": options["side"]})), players, rng)
    return new_game("arnak", players, rng.seed(), setup, **options)


def is_base_solo(state: State) -> bool:
    options = state.options
    return state.players == 1 and not any(options.get(name) for name in _EXPANSION_OPTIONS)


def solo_training_game(rng: Rng) -> State:
    """A base game. Most are against the harder rivals, where each point counts."""
    side = "snake" if rng.below(6) == 0 else "bird"
    difficulty = (5, 10, 10, rng.below(11))[rng.below(4)]
    setup: dict[str, Any] | None = None
    if rng.below(10) == 0:
        setup = _head_starts(rule_set_for(with_defaults({"side": side})), 1, rng)
    return new_game("arnak", 1, rng.seed(), setup, side=side, difficulty=difficulty)


def _head_starts(rules: RuleSet, players: int, rng: Rng) -> dict[str, Any]:
    """Start up the research track. A bot that never gets there never learns that it pays."""
    track, assistants = rules.track, rules.names.assistants.copy()
    rng.shuffle(assistants)
    boards: list[dict[str, Any]] = []
    for _ in range(players):
        glass = rng.below(5)
        notebook = rng.below(min(glass, 3) + 1)
        hired = [row.notebook_reward for row in track.rows[1 : notebook + 1]]
        kinds = [reward.kind for reward in hired if reward is not None]
        count = kinds.count("recruit") + (1 if 0 < track.rescue_row <= glass else 0)
        boards.append(
            {
                "glass": _space_in_row(track, glass, rng),
                "notebook": _space_in_row(track, notebook, rng),
                "assistants": [
                    {"name": assistants.pop(), "gold": i < kinds.count("promote")}
                    for i in range(count)
                ],
            }
        )
    return {"players": boards}


def _space_in_row(track: Track, row: int, rng: Rng) -> str:
    spaces = [space.name for space in track.spaces if space.row == row]
    return spaces[rng.below(len(spaces))]
