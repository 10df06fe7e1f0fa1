"""Bringing a saved position from each format to the next. None of these ever changes."""

from typing import Any, Final

from meeplehall.core.fields import Field
from meeplehall.core.upgrade import FormatUpgrade


def _to_format_2(saved: Field) -> dict[str, Any]:
    """Format 2 has player boards, the rival's notebook, and what later tracks lay out."""
    changed: dict[str, Any] = {
        "players": [_with_base_board(player) for player in saved["players"].each(4, 1)],
        "extras": {
            "track_guardian": None,
            "track_guardian_shown": False,
            "track_artifact": None,
            "spare_idols": [],
            "unseen_idols": [],
            "bonus_seen_by": {},
            "known_under_supply": [0, 0, 0],
            "known_under_guardians": 0,
        },
    }
    if rival := saved.get("rival"):
        changed["rival"] = rival.with_fields({"notebook": "start"})
    return saved.with_fields(changed)


def _with_base_board(player: Field) -> dict[str, Any]:
    filled = player["filled_slots"].integer(0, 4)
    return player.with_fields({"board": "base", "slots": [slot < filled for slot in range(4)]})


UPGRADES: Final[list[FormatUpgrade]] = [_to_format_2]
