"""The solo record."""

from collections.abc import Iterable

from meeplehall.core.state import canonical_json
from meeplehall.server.http.schemas.replies import RecordLine
from meeplehall.store.model import Table


def record_lines(games: Iterable[Table]) -> list[RecordLine]:
    alike: dict[str, list[Table]] = {}
    for table in games:
        kind = canonical_json(
            [table.game, table.options, table.chosen_seed, table.hinted, table.exposed]
        )
        alike.setdefault(kind, []).append(table)
    return [_line(tables) for _, tables in sorted(alike.items())]


def _line(tables: list[Table]) -> RecordLine:
    outcomes = {table.id: table.outcome for table in tables if table.outcome}
    wins = sum(outcome.winners == [0] for outcome in outcomes.values())
    losses = sum(0 not in outcome.winners for outcome in outcomes.values())
    scores = {key: each.scores[0] for key, each in outcomes.items() if not each.by_resignation}
    best = max(scores, key=scores.__getitem__, default=None)
    return RecordLine(
        game=tables[0].game,
        options=tables[0].options,
        chosen_seed=tables[0].chosen_seed,
        hinted=bool(tables[0].hinted),
        exposed=tables[0].exposed,
        played=len(outcomes),
        wins=wins,
        ties=len(outcomes) - wins - losses,
        losses=losses,
        best=None if best is None else scores[best],
        best_table=best,
    )
