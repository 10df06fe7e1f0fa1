"""A match's statistics as a table, JSON or CSV."""

import csv
import json
import sys
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from meeplehall.games import get_game
from meeplehall.lab.match import Match, Outcome
from meeplehall.lab.sequential import SequentialTest
from meeplehall.lab.standings import Row, card_rates, standings


def print_report(
    match: Match,
    outcomes: Sequence[Outcome],
    *,
    as_json: bool,
    as_csv: bool,
    cards: bool = False,
    timing: bool = False,
    test: SequentialTest | None = None,
) -> None:
    in_order = sorted(outcomes, key=lambda outcome: outcome.number)
    report: dict[str, Any] = {
        "game": match.game,
        "players": match.players,
        "seed": str(match.seed),
        "options": match.options,
        "games": len(outcomes),
        "standings": standings(match, outcomes, timing=timing),
        "forfeits": [outcome.fault for outcome in in_order if outcome.forfeit is not None],
    }
    if cards:
        report["cards"] = card_rates(match, outcomes)
    if test:
        report["test"] = test.summary()
    if as_json:
        print(json.dumps(report, indent=2))
    elif as_csv:
        _print_csv(report["cards" if cards else "standings"])
    elif outcomes:
        console = Console(markup=False, highlight=False, emoji=False)
        console.print(_heading(match, len(outcomes)), soft_wrap=True)
        console.print(_standings_table(report["standings"]))
        if test:
            console.print(_verdict(report["standings"][0]["name"], test), soft_wrap=True)
        if cards:
            console.print(
                _cards_table(report["cards"]) if report["cards"] else "No card was bought."
            )


def _verdict(name: str, test: SequentialTest) -> str:
    return {
        "stronger": f"Clear: {name} wins more than an even {test.even:.0%}.",
        "not-stronger": f"Clear: {name} wins less than {test.rate:.0%}.",
        "unclear": f"Not yet clear whether {name} wins {test.rate:.0%} or {test.even:.0%}.",
    }[test.verdict()]


def _print_csv(rows: list[Row]) -> None:
    flat = [
        {key: _as_text(value) for key, value in row.items() if key != "points"}
        | {f"points_{name}": value for name, value in row.get("points", {}).items()}
        for row in rows
    ]
    columns = list({key: None for row in flat for key in row})
    writer = csv.DictWriter(sys.stdout, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(flat)


def _as_text(value: object) -> object:
    """Keep a spreadsheet from taking a bot's name for a formula."""
    return f"'{value}" if isinstance(value, str) and value[:1] in "=+-@\t\r" else value


def _heading(match: Match, games: int) -> str:
    parts = [
        match.game.title(),
        "solo" if match.players == 1 else f"{match.players} players",
        f"{games:,} game{'s' if games != 1 else ''}",
        f"seed {match.seed}",
    ]
    for option in get_game(match.game).options:
        value = match.options.get(option.name, option.default)
        if value != option.default:
            text = ",".join(value) if isinstance(value, list) else str(value)
            parts.append(f"own {option.name}" if "\n" in text else f"{option.name}={text}")
    return ", ".join(parts)


def _percent_range(row: Row) -> str:
    return f"{100 * row['win_rate_low']:.1f}-{row['win_rate_high']:.1%}"


def _number(value: float | None, form: str = ".1f") -> str:
    return "" if value is None else format(value, form)


def _standings_table(rows: list[Row]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_column(row["name"], justify="right", overflow="fold")
    table.add_row("Games", *(f"{row['games']:,}" for row in rows))
    table.add_row("Win rate", *(f"{row['win_rate']:.1%}" for row in rows), style="bold")
    table.add_row("  95% interval", *map(_percent_range, rows))
    if any(row["forfeits"] for row in rows):
        table.add_row("Forfeits", *(f"{row['forfeits']:,}" for row in rows), style="red")
    if "seconds_per_turn" in rows[0]:
        table.add_row("CPU s a turn", *(_number(row["seconds_per_turn"], ".3f") for row in rows))
    table.add_row("Best score", *(_number(row["best_score"], "d") for row in rows))
    table.add_row("Mean score", *(_number(row["mean_score"]) for row in rows), style="bold")
    table.add_row("  95% margin", *(_number(row["mean_score_margin"]) for row in rows))
    table.add_section()
    for category in {name: None for row in rows for name in row["points"]}:
        label = category.replace("_", " ").replace("-", " ").capitalize()
        table.add_row(label, *(_number(row["points"].get(category)) for row in rows))
    return table


def _cards_table(rows: list[Row]) -> Table:
    table = Table("Card", box=box.SIMPLE_HEAD)
    for title in "Bought", "In games", "Buyer wins", "95% interval":
        table.add_column(title, justify="right")
    for row in rows:
        rates = f"{row['bought_rate']:.1%}", f"{row['win_rate']:.1%}", _percent_range(row)
        table.add_row(row["card"], f"{row['bought']:,}", *rates)
    return table
