"""A review as text."""

from collections.abc import Iterator
from typing import Any, Final

from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from meeplehall.cli.names import seat_name
from meeplehall.cli.reason_words import reason_text
from meeplehall.store.model import Table

_CHART_WIDTH: Final = 50


def show_review(table: Table, review: dict[str, Any]) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    turns = review["turns"]
    names = [f"{seat}: {seat_name(each)}" for seat, each in enumerate(table.seats)]
    # A solo game scores one more entry than it has seats.
    names += ["rival"] * (len(turns[0]["expected"]) - len(names))
    console.print(_chart(names, turns, "._-=*#" if console.options.ascii_only else "▁▂▃▄▅▆▇█"))
    for seat, costliest in enumerate(review["costliest"]):
        console.print(f"\nCostliest turns of {names[seat]}", style="bold")
        if "seats" in review:
            console.print(*_seat_lines(seat, review), sep="\n")
        else:
            for index in costliest:
                console.print(_turn_line(index, turns[index]))
        if not costliest:
            console.print("  None lost more than the search's noise.")
    if skipped := [str(index) for index, turn in enumerate(turns) if turn.get("skipped")]:
        console.print(f"\nNot judged, as the rules have since changed: step {', '.join(skipped)}")
    console.print()
    console.print(_points(names, review["rounds"]))


def _chart(names: list[str], turns: list[dict[str, Any]], marks: str) -> Grid:
    grid = Grid("", "First", "By turn", "Last", title="Expected final score", box=None)
    values = [value for turn in turns for value in turn["expected"]]
    low, span = min(values), (max(values) - min(values)) or 1
    shown = turns[:: -(-len(turns) // _CHART_WIDTH)]
    for entry, name in enumerate(names):
        heights = [(turn["expected"][entry] - low) / span for turn in shown]
        line = "".join(marks[round(height * (len(marks) - 1))] for height in heights)
        first, last = turns[0]["expected"][entry], turns[-1]["expected"][entry]
        grid.add_row(Text(name), f"{first:.0f}", line, f"{last:.0f}")
    return grid


def _seat_lines(seat: int, review: dict[str, Any]) -> Iterator[str]:
    accuracy, account = review["seats"][seat]["accuracy"], review["seats"][seat]["points"]
    if accuracy is not None:
        yield f"  Accuracy {accuracy:.0f}%"
    yield (
        "  Expected score {start:.1f} to {end:.1f}: mistakes {mistakes:+.1f}, other choices"
        " {other_choices:+.1f}, draws and opponents {luck:+.1f}"
    ).format(**account)
    for mistake in review["mistakes"]:
        if mistake["seat"] == seat:
            cost, first = mistake["cost"], mistake["as_played"]
            also = "".join(f" and {index}" for index in mistake["also"])
            yield (
                f"  Step {mistake['turn']}{also}, round {mistake['round']}: lost about"
                f" {cost['lead']:.1f} points of lead (own score {-cost['points'] + 0.0:+.1f})"
            )
            if first:
                yield f"    after: {', '.join(first)}"
            yield f"    played: {', '.join(mistake['played']['moves'])}"
            yield f"    better: {', '.join(mistake['better']['moves'])}"
            yield f"    because: {'; '.join(map(reason_text, mistake['better']['reasons']))}"


def _turn_line(index: int, turn: dict[str, Any]) -> str:
    """For a review that release 1.0 stored."""
    line = f"  Step {index}, round {turn['round']}: lost about {turn['loss']:.1f} points"
    return line + (f"\n    better: {', '.join(turn['better']['moves'])}" if turn["better"] else "")


def _points(names: list[str], rounds: list[dict[str, Any]]) -> Grid:
    categories = list(dict.fromkeys(c for r in rounds for sheet in r["points"] for c in sheet))
    grid = Grid(
        "Round", "", *categories, "total", title="Points at the end of each round", box=None
    )
    for each in rounds:
        for entry, sheet in enumerate(each["points"]):
            cells = [str(sheet.get(category, "")) for category in categories]
            label = "" if entry else str(each["round"])
            grid.add_row(label, Text(names[entry]), *cells, str(sum(sheet.values())))
    return grid
