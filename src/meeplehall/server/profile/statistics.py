"""What a player's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from meeplehall.games import GAME_NAMES
from meeplehall.server.http.schemas.profile import GameStatistics, OpponentRecord, ScoredGame
from meeplehall.server.profile.games import Opponent, Played
from meeplehall.store.standings.tally import Meetings


def statistics(games: Sequence[Played]) -> list[GameStatistics]:
    """A game that began in the middle, as a tutorial does, says nothing of how one plays."""
    whole = [each for each in games if each.seat is not None and each.table.origin == "new"]
    return [_of_game(name, [x for x in whole if x.table.game == name]) for name in GAME_NAMES]


def _of_game(game: str, games: list[Played]) -> GameStatistics:
    verdicts = Counter(each.verdict for each in games)
    scores, points = [], Counter[str]()
    for each in games:
        table, seat = each.table, each.seat
        if seat is not None and (score := table.full_score(seat)) is not None:
            won = seat in each.outcome.winners
            scores.append(ScoredGame(table=table.id, ended=table.ended, score=score, won=won))
            points.update(each.outcome.breakdown[seat])
    return GameStatistics(
        game=game,
        played=len(games),
        wins=verdicts["win"],
        ties=verdicts["tie"],
        losses=verdicts["loss"],
        opponents=_opponents(games),
        scores=scores,
        categories={name: total / len(scores) for name, total in points.items()},
    )


def _opponents(games: list[Played]) -> list[OpponentRecord]:
    meetings = defaultdict[str, Meetings](Meetings)
    latest: dict[str, Opponent] = {}
    for each in games:
        for opponent, place in each.opponents.items():
            assert each.seat is not None
            meetings[opponent.id].add(each.outcome.places[each.seat], place)
            latest[opponent.id] = opponent
    records = [OpponentRecord(**x._asdict(), **vars(meetings[x.id])) for x in latest.values()]
    return sorted(records, key=lambda each: (-each.wins - each.ties - each.losses, each.id))
