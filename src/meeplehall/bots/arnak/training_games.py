"""The games that self-play learns from."""

from typing import Any, Final

from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak.content.base.tracks import SIDES
from meeplehall.games.arnak.model.components import Side
from meeplehall.games.arnak.model.names import ASSISTANT_NAMES, TRACK_NAMES
from meeplehall.games.registry import new_game

# Solo games are the cheapest, and teach most of what the others need.
_PLAYER_COUNTS: Final[list[int]] = [1] * 14 + [2] * 4 + [3, 4]


def training_game(rng: Rng) -> State:
    players = _PLAYER_COUNTS[rng.below(len(_PLAYER_COUNTS))]
    side = "snake" if rng.below(5) < 2 else "bird"
    return new_game(
        "arnak",
        players,
        rng.seed(),
        _head_starts(SIDES[side], players, rng) if rng.below(3) == 0 else None,
        side=side,
        difficulty=min(rng.below(9), 5) if players == 1 else 0,
        arrowhead_camp=2 if rng.below(20) == 0 else 1,
        blocked_camps=rng.below(6) if rng.below(20) == 0 else None,
    )


def _head_starts(side: Side, players: int, rng: Rng) -> dict[str, Any]:
    """Start up the research track. A bot that never gets there never learns that it pays."""
    assistants = list(range(len(ASSISTANT_NAMES)))
    rng.shuffle(assistants)
    boards: list[dict[str, Any]] = []
    for _ in range(players):
        glass = rng.below(5)
        notebook = rng.below(min(glass, 3) + 1)
        hired = [row.notebook_reward for row in side.rows[1 : notebook + 1]]
        kinds = [reward.kind for reward in hired if reward is not None]
        count = kinds.count("recruit") + (1 if 0 < side.rescue_row <= glass else 0)
        boards.append(
            {
                "glass": _space_in_row(side, glass, rng),
                "notebook": _space_in_row(side, notebook, rng),
                "assistants": [
                    {"name": ASSISTANT_NAMES[assistants.pop()], "gold": i < kinds.count("promote")}
                    for i in range(count)
                ],
            }
        )
    return {"players": boards}


def _space_in_row(side: Side, row: int, rng: Rng) -> str:
    spaces = [TRACK_NAMES[index] for index, space in enumerate(side.track) if space.row == row]
    return spaces[rng.below(len(spaces))]
