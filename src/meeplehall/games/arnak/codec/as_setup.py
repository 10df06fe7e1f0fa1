"""A position as the options and the `setup` that deal it again. Face-down piles are left out."""

from typing import Any, Final

from meeplehall.games.arnak.codec.save import save
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.actions import MAIN_ACTION
from meeplehall.games.arnak.views.view import view

_NOT_SET_UP: Final = ("at_home", "hand_count", "deck_count", "board", "to_come", "arrow", "last")


def as_setup(position: Position) -> dict[str, Any] | None:
    if len(position.stack) != 2 or position.stack[-1].kind != MAIN_ACTION.kind:
        return None
    seen, saved = view(position, None, everything=True), save(position)
    setup: dict[str, Any] = {
        **{key: seen[key] for key in ("round", "first_seat", "to_move", "exiled")},
        "items": seen["items"]["row"],
        "artifacts": seen["artifacts"]["row"],
        "blocked": [space.split()[0] for space in saved["blocked"]],
        "sites": _sites(seen),
        "supply": [_stack(stack) for stack in seen["supply"]],
        "bonus_tiles": _bonus_tiles(position, seen),
        "temple_bonus": seen["temple"]["bonus_count"],
        "temple_stacks": seen["temple"]["stacks"],
        "arrivals": seen["temple"]["arrivals"],
        "players": [
            _holdings(board, saved["players"][seat]) | _hand(seen["private"][seat]["hand"])
            for seat, board in enumerate(seen["players"])
        ],
    }
    if position.rules.track.rescue_row != NONE:
        setup["rescue"] = _stack(seen["rescue"])
    if rival := seen["rival"]:
        tiles = sorted(rival["played"] + rival["to_come"])
        setup["rival"] = _holdings(rival, saved["rival"]) | {"tiles": tiles}
    if track := seen.get("track"):
        setup["track_guardian"] = track["guardian"] if track["has_guardian"] else False
        setup["track_artifact"] = track["artifact"] or False
        setup["spare_idols"] = track["spare_idols"]
    options = seen["options"]
    if options.get("leaders"):
        options["leaders"] = [player.board.name for player in position.players]
    return {"options": options, "setup": setup}


def _holdings(seen: dict[str, Any], saved: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in seen.items() if key not in _NOT_SET_UP}
    return kept | {"spaces": saved["spaces"]}


def _hand(cards: list[str]) -> dict[str, Any]:
    return {"hand": cards} if cards else {"hand_size": 0}


def _sites(seen: dict[str, Any]) -> dict[str, Any]:
    sites = {
        name: {key: site[key] for key in ("tile", "guardian", "idol") if site[key]}
        for name, site in seen["sites"].items()
    }
    return {name: site for name, site in sites.items() if site}


def _stack(seen: dict[str, Any]) -> dict[str, Any]:
    return {"top": seen["top"], "count": seen["count"]}


def _bonus_tiles(position: Position, seen: dict[str, Any]) -> dict[str, Any]:
    return {
        space.name: len(position.bonus_tiles[number])
        if space.bonus_face_down
        else seen["bonus_tiles"].get(space.name, [])
        for number, space in enumerate(position.rules.track.spaces)
        if any(space.bonus_tiles)
    }
