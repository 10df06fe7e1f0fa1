"""What a player's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from meeplehall.games import GAME_NAMES
from meeplehall.server.http.schemas.profile import (
    GameStatistics,
    MistakeRecord,
    OpponentRecord,
    ReviewedGame,
    ScoredGame,
)
from meeplehall.server.profile.games import FinishedGame, Opponent
from meeplehall.store.queries.marks import Marks
from meeplehall.store.standings.tally import Meetings

MarksBySeat = Mapping[tuple[str, int], Marks]


def statistics(games: Sequence[FinishedGame], marks: MarksBySeat) -> list[GameStatistics]:
    """A game that began in the middle, as a tutorial does, says nothing of how one plays."""
    whole = [each for each in games if each.seat is not None and each.table.origin == "new"]
    return [
        _of_game(name, [x for x in whole if x.table.game == name], marks) for name in GAME_NAMES
    ]


def _of_game(game: str, games: list[FinishedGame], marks: MarksBySeat) -> GameStatistics:
    endings = Counter(each.ending for each in games)
    scores, points = [], Counter[str]()
    reviewed, mistakes = [], []
    for each in games:
        table, seat = each.table, each.seat
        if seat is not None and (score := table.full_score(seat)) is not None:
            won = seat in each.outcome.winners
            scores.append(ScoredGame(table=table.id, ended=table.ended, score=score, won=won))
            points.update(each.outcome.breakdown[seat])
            if mark := marks.get((table.id, seat)):
                reviewed.append(
                    ReviewedGame(table=table.id, ended=table.ended, accuracy=mark.accuracy)
                )
                mistakes += [(kind, table.id, lead) for kind, lead in mark.mistakes]
    return GameStatistics(
        game=game,
        played=len(games),
        wins=endings["win"],
        ties=endings["tie"],
        losses=endings["loss"],
        opponents=_opponents(games),
        scores=scores,
        categories={name: total / len(scores) for name, total in points.items()},
        accuracy=reviewed,
        mistakes=_repeated(mistakes),
    )


def _repeated(mistakes: list[tuple[str, str, float]]) -> list[MistakeRecord]:
    """From the kind, the table and the lost lead of each mistake."""
    records = [
        MistakeRecord(
            kind=kind,
            count=count,
            games=len({table for each, table, _ in mistakes if each == kind}),
            lead=round(sum(lead for each, _, lead in mistakes if each == kind), 1),
        )
        for kind, count in Counter(kind for kind, _, _ in mistakes).items()
    ]
    return sorted(records, key=lambda each: (-each.count, -each.lead, each.kind))


def _opponents(games: list[FinishedGame]) -> list[OpponentRecord]:
    meetings = defaultdict[str, Meetings](Meetings)
    latest: dict[str, Opponent] = {}
    for each in games:
        for opponent, place in each.opponents.items():
            assert each.seat is not None
            meetings[opponent.id].add(each.outcome.places[each.seat], place)
            latest[opponent.id] = opponent
    records = [OpponentRecord(**x._asdict(), **vars(meetings[x.id])) for x in latest.values()]
    return sorted(records, key=lambda each: (-each.wins - each.ties - each.losses, each.id))
