"""A view as text. It is drawn from the view alone, and so shows no more."""

from typing import Any

from meeplehall.core.phrases import labelled, phrase, status


def text_board(view: dict[str, Any]) -> str:
    seats = [f"seat {seat}" for seat in range(len(view["players"]))]
    seats += ["the rival"] if view["rival"] else []
    lines = [f"Arnak, round {view['round']}: {status(view, seats)}"]
    lines += labelled(
        {
            "deciding": _decision(view["pending"]),
            "for": view["source"],
            "travel left": view["icons"],
            "artifacts": view["artifacts"]["row"],
            "items": view["items"]["row"],
            "assistants": [stack["top"] for stack in view["supply"]],
            "bonus tiles": view["bonus_tiles"],
            "temple": [f"{name} x{left}" for name, left in view["temple"]["stacks"].items()],
            "track": view.get("track"),
        }
    )
    lines += ["", _columns(["Site", "Tile", "Guardian", "Idol", "Spaces"])]
    lines += [_site(name, site, seats) for name, site in view["sites"].items()]
    for seat, sheet in enumerate(view["sheet"]):
        lines += ["", f"{seats[seat].capitalize()}: {sum(sheet.values())} points ({phrase(sheet)})"]
        if seat < len(view["players"]):
            lines += _player(view["players"][seat], view["private"][seat] or {})
        else:
            lines += _rival(view["rival"])
    return "\n".join(lines)


def _decision(pending: dict[str, Any] | None) -> str | None:
    if pending is None:
        return None
    details = phrase({key: value for key, value in pending.items() if key != "do"})
    return pending["do"] if details == "-" else f"{pending['do']}: {details}"


def _columns(cells: list[str]) -> str:
    return "".join([cell.ljust(16) for cell in cells]).rstrip()


def _site(name: str, site: dict[str, Any], seats: list[str]) -> str:
    spaces = [seats[who] if isinstance(who, int) else who or "free" for who in site["spaces"]]
    pieces = [phrase(site[key]) for key in ("tile", "guardian", "idol")]
    return _columns([name, *pieces, phrase(spaces)])


def _player(player: dict[str, Any], private: dict[str, Any]) -> list[str]:
    pieces: dict[str, Any] = player.get("pieces") or {}
    snacks = [x["site"] or ("used" if x["used"] else "unused") for x in pieces.get("snacks", [])]
    counts = ("idols", "filled_slots", "fear_tiles")
    return labelled(
        {
            "leader": player["board"] if player.get("pieces") else None,
            "pieces": pieces | {"snacks": snacks},
            "resources": {**player["resources"], **{key: player[key] for key in counts}},
            "at home": player["at_home"],
            "research": {key: player[key] for key in ("glass", "notebook", "temple_tiles")},
            "assistants": [_assistant(each) for each in player["assistants"]],
            "guardians": [
                each["name"] + (" (used)" if each["boon_used"] else "")
                for each in player["guardians"]
            ],
            "hand": private["hand"] if private else f"{player['hand_count']} unseen",
            "looking at": private.get("looking_at"),
            "deck": player["deck_count"],
            "played": player["play_area"],
            "this round": player["lasting"] + (["passed"] if player["passed"] else []),
        }
    )


def _assistant(assistant: dict[str, Any]) -> str:
    side = "gold" if assistant["gold"] else "silver"
    return f"{assistant['name']} ({side}{'' if assistant['ready'] else ', used'})"


def _rival(rival: dict[str, Any]) -> list[str]:
    return labelled(
        {
            "research": {key: rival.get(key) for key in ("glass", "notebook", "temple_tiles")},
            "guardians": rival["guardians"],
            "idols": rival["idols"],
            "cards": rival["cards"],
            "played": rival["played"],
            "to come": rival["to_come"],
            "arrow": rival["arrow"],
        }
    )
