"""Tracking, Scouting and Blindsight: each changes the turn's next discovery."""

from typing import Any, ClassVar

from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Effect
from meeplehall.games.arnak.rules.effects.expeditions import Unearth, WakeGuardian
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.leader import Leader


class Seer(Leader):
    """A leader who has one of those cards."""

    def __init__(self) -> None:
        self.foresight = False

    def end_turn(self) -> None:
        self.foresight = False

    def take_foresight(self) -> bool:
        had, self.foresight = self.foresight, False
        return had


class Foresee(Effect):
    kind: ClassVar = "foresee"

    def __init__(self, what: str) -> None:
        self.what = what

    def run(self, position: Position) -> None:
        seer = position.me.pieces
        # A discovery that is already under way does not come "later this turn".
        is_late = any(isinstance(step, (Unearth, WakeGuardian)) for step in position.stack)
        if isinstance(seer, Seer) and not is_late:
            seer.foresight = True
            note(position, "foresee", what=self.what)

    def details(self) -> dict[str, Any]:
        return {"what": self.what}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Foresee(saved.word("what", ["guardian", "tile", "idol"]))
