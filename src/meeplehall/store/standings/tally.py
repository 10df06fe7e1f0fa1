"""Adding results up, one game at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Final

from openskill.models import PlackettLuce, PlackettLuceRating

from meeplehall.store.standings.results import Result

_MODEL: Final = PlackettLuce()


@dataclass
class Meetings:
    """How often one player finished ahead of another, level with them, and behind."""

    wins: int = 0
    ties: int = 0
    losses: int = 0

    def add(self, own_place: int, other_place: int) -> None:
        self.wins += own_place < other_place
        self.ties += own_place == other_place
        self.losses += own_place > other_place


@dataclass
class Record:
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    played: int = 0
    wins: int = 0
    points: int = 0
    scored_games: int = 0
    against: defaultdict[str, Meetings] = field(default_factory=lambda: defaultdict(Meetings))

    @property
    def mean_score(self) -> float | None:
        return self.points / self.scored_games if self.scored_games else None


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.records = defaultdict[str, Record](Record)

    def add(self, game: Sequence[Result]) -> None:
        self.games += 1
        records = [self.records[result.player] for result in game]
        skills = _MODEL.rate([[x.skill] for x in records], ranks=[x.place for x in game])
        for record, result, (skill,) in zip(records, game, skills, strict=True):
            record.skill = skill
            record.played += 1
            record.wins += result.place == 1
            if result.score is not None:
                record.points += result.score
                record.scored_games += 1
        for one, other in permutations(game, 2):
            self.records[one.player].against[other.player].add(one.place, other.place)
