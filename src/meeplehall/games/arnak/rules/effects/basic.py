"""Effects that give resources, and those that put other effects together."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import LASTING_NAMES
from meeplehall.games.arnak.model.island import sites_of
from meeplehall.games.arnak.model.names import CHOICE_NAMES
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import (
    ARROWHEAD,
    COMPASS,
    JEWEL,
    TABLET,
    amount_data,
    covers,
    first_resource,
)
from meeplehall.games.arnak.model.step import Decision, Source, Step
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, gain, pay, refusal, take_fear


class Seq(Step):
    """Several effects, in order."""

    kind = "seq"

    def __init__(self, *steps: Step) -> None:
        self.steps = list(steps)

    def run(self, position: Position) -> None:
        for step in reversed(self.steps):
            position.push(step)

    def parts(self) -> list[Step]:
        return self.steps

    def label(self) -> str:
        return self.steps[0].label()

    def details(self) -> dict[str, Any]:
        return {"steps": [step.describe() for step in self.steps]}


class Gain(Step):
    kind = "gain"

    def __init__(self, amount: int) -> None:
        self.amount = amount

    def run(self, position: Position) -> None:
        gain(position, self.amount)

    def label(self) -> str:
        return first_resource(self.amount)

    def details(self) -> dict[str, Any]:
        return {"amount": amount_data(self.amount)}


def resolve(position: Position, effect: Step, of: str, name: str) -> None:
    """Start the effect of a component, and name that component while it is pending."""
    if isinstance(effect, Gain):
        gain(position, effect.amount)
    else:
        position.push(Source(of, name))
        position.push(effect)


class CompassPer(Step):
    """A compass for each `guardian`, `idol` or placed `archaeologist`, up to `most`."""

    kind = "compass-per"

    def __init__(self, counted: str, most: int | None = None) -> None:
        self.counted = counted
        self.most = most

    def run(self, position: Position) -> None:
        player = position.me
        if self.counted == "idol":
            count = player.idols + player.filled_slots
        elif self.counted == "archaeologist":
            count = bit_count(player.spaces)
        else:
            count = bit_count(player.guardians) + len(sites_of(player.spaces & position.guarded))
        gain(position, (count if self.most is None else min(count, self.most)) * COMPASS)

    def details(self) -> dict[str, Any]:
        return {"counted": self.counted, "most": self.most}


class Fear(Step):
    kind = "fear"

    def run(self, position: Position) -> None:
        take_fear(position)


class Pass(Step):
    kind = "pass"

    def run(self, position: Position) -> None:
        position.me.passed = True
        note(position, "pass")


class Lasting(Step):
    """Start an effect that lasts until the round ends, whatever becomes of its card."""

    kind = "lasting"

    def __init__(self, bit: int) -> None:
        self.bit = bit

    def run(self, position: Position) -> None:
        position.me.lasting |= self.bit
        note(position, "lasting", what=LASTING_NAMES[self.bit >> 1])

    def details(self) -> dict[str, Any]:
        return {"effect": LASTING_NAMES[self.bit >> 1]}


class TakeBackIdol(Step):
    kind = "take-back-idol"

    def run(self, position: Position) -> None:
        player = position.me
        if player.filled_slots > 0:
            player.filled_slots -= 1
            player.idols += 1
            note(position, "take-back-idol")


class Choice(Decision):
    """Resolve `picks` different ones of the options, in any order."""

    kind = "choice"

    def __init__(self, *options: Step, picks: int = 1) -> None:
        self.options = list(options)
        self.picks = picks
        self.moves = [mv.CHOOSE + CHOICE_NAMES.index(option.label()) for option in options]

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.extend(self.moves)

    def choose(self, position: Position, move: int) -> None:
        chosen = self.options[self.moves.index(move)]
        if self.picks > 1:
            rest = [option for option in self.options if option is not chosen]
            position.push(Choice(*rest, picks=self.picks - 1))
        position.push(chosen)

    def parts(self) -> list[Step]:
        return self.options

    def details(self) -> dict[str, Any]:
        return {
            "picks": self.picks,
            "options": [option.describe() for option in self.options],
            "labels": [option.label() for option in self.options],
        }


class Offer(Decision):
    """A decision that stands before another effect."""

    optional = True

    def __init__(self, effect: Step) -> None:
        self.effect = effect

    def parts(self) -> list[Step]:
        return [self.effect]

    def details(self) -> dict[str, Any]:
        return {"effect": self.effect.describe()}


class May(Offer):
    kind = "may"

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(mv.ACCEPT)

    def choose(self, position: Position, move: int) -> None:
        position.push(self.effect)


class Trade(Offer):
    """Resources → effect."""

    kind = "trade"

    def __init__(self, cost: int, effect: Step) -> None:
        super().__init__(effect)
        self.cost = cost

    def offer(self, position: Position, moves: list[int]) -> None:
        if covers(position.me.resources, self.cost):
            moves.append(mv.ACCEPT)

    def choose(self, position: Position, move: int) -> None:
        pay(position, self.cost)
        position.push(self.effect)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: int) -> Reason | None:
        return refusal(position, CANNOT_AFFORD, self.cost) if move == mv.ACCEPT else None

    def details(self) -> dict[str, Any]:
        return {"cost": amount_data(self.cost), "effect": self.effect.describe()}


class Upgrade(Decision):
    kind = "upgrade"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for move in range(mv.UPGRADE_TABLET, mv.UPGRADE_ARROWHEAD + 1):
            if covers(position.me.resources, _upgraded(move)):
                moves.append(move)

    def choose(self, position: Position, move: int) -> None:
        pay(position, _upgraded(move))
        gain(position, ARROWHEAD if move == mv.UPGRADE_TABLET else JEWEL)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: int) -> Reason | None:
        if move in (mv.UPGRADE_TABLET, mv.UPGRADE_ARROWHEAD):
            return refusal(position, CANNOT_AFFORD, _upgraded(move))
        return None


def _upgraded(move: int) -> int:
    return TABLET if move == mv.UPGRADE_TABLET else ARROWHEAD
