"""A view as text. It is drawn from the view alone, and so shows no more."""

from string import ascii_lowercase
from typing import Any, Final

from meeplehall.core.phrases import labelled, status

_KEY: Final = [
    "^ camp   0 to 3 a seat's worker   n neutral worker   [r] castle, with the colour on top",
    "R1 building 1, with its red seal (Red, Olive, Black, Silver)   #1 after it has paid",
]


def text_board(view: dict[str, Any]) -> str:
    seats = [f"seat {seat}" for seat in range(view["players"])]
    castle = view["castle"]
    lines = [f"Arkadia, turn {view['turn']}: {status(view, seats)}", "", *_town(view), *_KEY, ""]
    lines += labelled(
        {
            "deciding": view["step"],
            "laying": _cards([view["laying"]] if view["laying"] else []),
            "placed": view["placed"],
            "turns left": view["turns_left"],
            "prices": [f"{colour} {price}" for colour, price in view["prices"].items()],
            "castle": f"floor {castle['floor']}",
            **{f"pool {index + 1}": pool for index, pool in enumerate(castle["pools"])},
            "heap": castle["heap"],
            "face up": _cards(view["display"]),
            "deck": view["deck"],
        }
    )
    for number, seat in enumerate(view["seats"]):
        sheet = view["sheet"][number]
        worth = "behind a screen" if sheet is None else f"{sum(sheet.values())} points"
        held = {key: seat[key] for key in ("gold", "seals", "workers", "neutrals", "banners")}
        hand = f"{seat['cards']} unseen" if seat["hand"] is None else _cards(seat["hand"])
        lines += ["", f"Seat {number}: {worth}", *labelled({**held, "hand": hand})]
    return "\n".join(lines)


def _cards(cards: list[dict[str, str]]) -> list[str]:
    return [f"{card['building']} {card['colour']}" for card in cards]


def _town(view: dict[str, Any]) -> list[str]:
    layout = view["layout"]
    marks: dict[str, str] = dict.fromkeys(layout["camps"], "^")
    marks.update(dict.fromkeys(view["lot"]["squares"], "[ ]"))
    for square in view["castle"]["squares"]:
        marks[square["square"]] = f"[{(square['top'] or ' ')[0]}]"
    for building in view["buildings"]:
        seal = building["colour"][0].upper() if building["seal"] else "#"
        marks.update(dict.fromkeys(building["squares"], f"{seal}{building['id']}"))
    for worker in view["workers"]:
        marks[worker["square"]] = "n" if worker["seat"] is None else str(worker["seat"])
    columns = list(ascii_lowercase[: layout["width"]])
    lines = [_line("", columns)]
    for row in range(1, layout["height"] + 1):
        lines.append(_line(str(row), [marks.get(f"{column}{row}", ".") for column in columns]))
    return lines


def _line(label: str, cells: list[str]) -> str:
    return f"{label:>2}  {' '.join([cell.center(3) for cell in cells])}".rstrip()
