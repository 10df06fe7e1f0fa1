"""Effects that give resources, and those that put other effects together."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import LASTING_NAMES
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import (
    ARROWHEAD,
    COMPASS,
    JEWEL,
    TABLET,
    amount_data,
    covers,
    first_resource,
)
from meeplehall.games.arnak.model.step import Step, all_parts
from meeplehall.games.arnak.rules.effect import Decision, Effect, Source, effect_of
from meeplehall.games.arnak.rules.effects.slots import EmptySlot
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, gain, pay, refusal, take_fear
from meeplehall.games.arnak.rules.lairs import faced_sites

# An upgrade turns one of these into the next.
_UPGRADES: Final[list[int]] = [TABLET, ARROWHEAD, JEWEL]


class Seq(Effect):
    """Several effects, in order."""

    kind: ClassVar = "seq"

    def __init__(self, *steps: Step) -> None:
        self.steps = list(steps)

    def run(self, position: Position) -> None:
        for step in reversed(self.steps):
            position.push(step)

    def parts(self) -> list[Step]:
        return self.steps

    def obstacle(self, position: Position) -> str:
        return effect_of(self.steps[0]).obstacle(position)

    def label(self) -> str:
        return self.steps[0].label()

    def details(self) -> dict[str, Any]:
        return {"steps": [step.describe() for step in self.steps]}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Seq(*saved.steps("steps"))


class Gain(Effect):
    kind: ClassVar = "gain"

    def __init__(self, amount: int) -> None:
        self.amount = amount

    def run(self, position: Position) -> None:
        gain(position, self.amount)

    def label(self) -> str:
        return first_resource(self.amount)

    def details(self) -> dict[str, Any]:
        return {"amount": amount_data(self.amount)}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Gain(saved.amount("amount"))


def resolve(position: Position, effect: Step, of: str, name: str) -> None:
    """Start the effect of a component, and name that component while it is pending."""
    if isinstance(effect, Gain):
        gain(position, effect.amount)
    else:
        position.push(Source(of, name))
        position.push(effect)


class CompassPer(Effect):
    """A compass for each `guardian`, `idol` or placed `archaeologist`, up to `most`."""

    kind: ClassVar = "compass-per"

    def __init__(self, counted: str, most: int | None = None) -> None:
        self.counted = counted
        self.most = most

    def run(self, position: Position) -> None:
        player = position.me
        if self.counted == "idol":
            count = player.idols_owned()
        elif self.counted == "archaeologist":
            count = bit_count(player.spaces)
        else:
            count = bit_count(player.guardians) + len(faced_sites(position))
        gain(position, (count if self.most is None else min(count, self.most)) * COMPASS)

    def details(self) -> dict[str, Any]:
        return {"counted": self.counted, "most": self.most}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        counted = saved.word("counted", ["guardian", "idol", "archaeologist"])
        if saved.field.get("most") is not None:
            return CompassPer(counted, saved.number("most", 1))
        if counted == "idol":
            saved.field.fail("idols are counted only up to a `most`")
        return CompassPer(counted)


class Fear(Effect):
    kind: ClassVar = "fear"

    def run(self, position: Position) -> None:
        take_fear(position)


class Pass(Effect):
    kind: ClassVar = "pass"

    def run(self, position: Position) -> None:
        position.me.passed = True
        note(position, "pass")


class Lasting(Effect):
    """Start an effect that lasts until the round ends, whatever becomes of its card."""

    kind: ClassVar = "lasting"

    def __init__(self, bit: int) -> None:
        self.bit = bit

    def run(self, position: Position) -> None:
        position.me.lasting |= self.bit
        note(position, "lasting", what=LASTING_NAMES[self.bit.bit_length() - 1])

    def details(self) -> dict[str, Any]:
        return {"effect": LASTING_NAMES[self.bit.bit_length() - 1]}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Lasting(1 << saved.piece("effect", "lasting effect"))


class TakeBackIdol(Effect):
    kind: ClassVar = "take-back-idol"

    def run(self, position: Position) -> None:
        player = position.me
        if player.board.slots_in_any_order:
            position.push(EmptySlot())
        elif player.slots:
            player.slots >>= 1
            player.idols += 1
            note(position, "take-back-idol")


def choice_move(position: Position, label: str) -> int:
    return position.move(verbs.CHOOSE, position.rules.names.number("choice", label))


def label_of(position: Position, move: Move) -> str:
    return position.rules.names.by_kind["choice"][move.target]


def read_branches(saved: Reader, key: str) -> list[Step]:
    options = saved.steps(key)
    labels = {option.label() for option in options}
    if len(labels) < len(options) or not all(saved.names.knows("choice", each) for each in labels):
        saved.field.fail("these effects cannot be offered as a choice")
    return options


class Choice(Decision):
    """Resolve `picks` different ones of the options, in any order."""

    kind: ClassVar = "choice"
    eager = True
    conditional = True

    def __init__(self, *options: Step, picks: int = 1) -> None:
        self.options = list(options)
        self.picks = picks
        self.labels = [option.label() for option in options]

    def offer(self, position: Position, moves: list[int]) -> None:
        for index, option in enumerate(self.options):
            if not effect_of(option).obstacle(position):
                moves.append(choice_move(position, self.labels[index]))

    def choose(self, position: Position, move: Move) -> None:
        chosen = self.options[self.labels.index(label_of(position, move))]
        if self.picks > 1:
            rest = [option for option in self.options if option is not chosen]
            position.push(Choice(*rest, picks=self.picks - 1))
        position.push(chosen)

    def obstacle(self, position: Position) -> str:
        obstacles = [effect_of(option).obstacle(position) for option in self.options]
        return "" if "" in obstacles else obstacles[0]

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is not verbs.CHOOSE or label_of(position, move) not in self.labels:
            return None
        option = self.options[self.labels.index(label_of(position, move))]
        toll = sum([effect_of(part).toll for part in all_parts(option)])
        return refusal(position, effect_of(option).obstacle(position), toll)

    def parts(self) -> list[Step]:
        return self.options

    def details(self) -> dict[str, Any]:
        return {
            "picks": self.picks,
            "options": [option.describe() for option in self.options],
            "labels": self.labels.copy(),
        }

    @classmethod
    def read(cls, saved: Reader) -> Step:
        options = read_branches(saved, "options")
        return Choice(*options, picks=saved.number("picks", 1, len(options)))


class Offer(Decision):
    """A decision that stands before another effect."""

    optional = True

    def __init__(self, effect: Step) -> None:
        self.effect = effect

    def parts(self) -> list[Step]:
        return [self.effect]

    def details(self) -> dict[str, Any]:
        return {"effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.step())


class May(Offer):
    kind: ClassVar = "may"

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(position.move(verbs.ACCEPT))

    def choose(self, position: Position, move: Move) -> None:
        position.push(self.effect)


class Trade(Offer):
    """Resources → effect."""

    kind: ClassVar = "trade"

    def __init__(self, cost: int, effect: Step) -> None:
        super().__init__(effect)
        self.cost = cost

    def offer(self, position: Position, moves: list[int]) -> None:
        if covers(position.me.resources, self.cost):
            moves.append(position.move(verbs.ACCEPT))

    def choose(self, position: Position, move: Move) -> None:
        pay(position, self.cost)
        position.push(self.effect)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: Move) -> Reason | None:
        return refusal(position, CANNOT_AFFORD, self.cost) if move.verb is verbs.ACCEPT else None

    def label(self) -> str:
        return self.effect.label()

    def details(self) -> dict[str, Any]:
        return {"cost": amount_data(self.cost), "effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Trade(saved.amount("cost"), saved.step())


class Upgrade(Decision):
    kind: ClassVar = "upgrade"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for target in range(2):
            if covers(position.me.resources, _UPGRADES[target]):
                moves.append(position.move(verbs.UPGRADE, target))

    def choose(self, position: Position, move: Move) -> None:
        pay(position, _UPGRADES[move.target])
        gain(position, _UPGRADES[move.target + 1])

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.UPGRADE:
            return refusal(position, CANNOT_AFFORD, _UPGRADES[move.target])
        return None
