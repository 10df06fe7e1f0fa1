"""Effects that depend on where the player's pieces stand."""

from typing import Any, ClassVar

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import AT_CAMPS
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.piles import add_members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import TEMPLE_ROW
from meeplehall.games.arnak.rules.effect import Effect
from meeplehall.games.arnak.rules.effects.basic import Choice, Offer, Seq, read_branches
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.sites import Relocate
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import why_no_boon


class FreeSend(Send):
    """A send on a free card. Once the card is played it is a send like any other."""

    conditional = True

    def obstacle(self, position: Position) -> str:
        return "move-unfinished" if any(step.anchored for step in position.stack) else ""

    def futility(self, position: Position) -> Reason | None:
        return None if self.has_somebody(position) else {"code": "no-archaeologist"}


class RelocateFromCamp(Relocate):
    kind: ClassVar = "relocate-from-camp"

    def origins(self, position: Position) -> int:
        return position.me.spaces & AT_CAMPS


class PicksByRow(Effect):
    """One different pick from the options for each of the `rows` that the glass has reached."""

    kind: ClassVar = "picks-by-row"

    def __init__(self, rows: list[int], options: list[Step]) -> None:
        self.rows = rows
        self.options = options

    def _picks(self, position: Position) -> int:
        reached = position.rules.track.spaces[position.me.glass].row
        return len([row for row in self.rows if row <= reached])

    def run(self, position: Position) -> None:
        picks = self._picks(position)
        if picks == len(self.options):
            position.push(Seq(*self.options))
        elif picks > 0:
            position.push(Choice(*self.options, picks=picks))

    def futility(self, position: Position) -> Reason | None:
        return None if self._picks(position) else {"code": "glass-too-low", "row": self.rows[0]}

    def parts(self) -> list[Step]:
        return self.options

    def details(self) -> dict[str, Any]:
        return {"rows": self.rows.copy(), "options": [each.describe() for each in self.options]}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        options = read_branches(saved, "options")
        rows = [row.integer(1, TEMPLE_ROW) for row in saved.field["rows"].each(len(options), 1)]
        return PicksByRow(rows, options)


class IfAlone(Effect):
    """`then` if the play area holds no card but this one, which need not be there itself."""

    kind: ClassVar = "if-alone"

    def __init__(self, card: str, then: Step, otherwise: Step) -> None:
        self.card = card
        self.then = then
        self.otherwise = otherwise

    def run(self, position: Position) -> None:
        card = position.rules.names.number("card", self.card)
        is_alone = all(each == card for each in position.me.play_area)
        position.push(self.then if is_alone else self.otherwise)

    def parts(self) -> list[Step]:
        return [self.then, self.otherwise]

    def details(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "then": self.then.describe(),
            "otherwise": self.otherwise.describe(),
        }

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return IfAlone(saved.name("card", "card"), saved.step("then"), saved.step("otherwise"))


class BoonFor(Offer):
    """Spend a boon → effect. The guardian stays."""

    kind: ClassVar = "boon-for"

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.boons, position.move(verbs.SPEND_BOON), moves)

    def choose(self, position: Position, move: Move) -> None:
        position.me.boons &= ~(1 << move.target)
        note(position, "spend-boon", guardian=move.target)
        position.push(self.effect)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return why_no_boon(position, move.target) if move.verb is verbs.SPEND_BOON else None

    def futility(self, position: Position) -> Reason | None:
        return None if position.me.boons else {"code": "no-boon"}
