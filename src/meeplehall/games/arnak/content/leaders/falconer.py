"""The Falconer: an eagle that brings more, the farther it has flown."""

from typing import Any, ClassVar, Final

from meeplehall.core.fields import Field
from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import leader_board
from meeplehall.games.arnak.content.leaders.foresight import Foresee, Seer
from meeplehall.games.arnak.model.components import ROUNDS, SlotEffect
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import Names
from meeplehall.games.arnak.model.piles import Pile, add_members, without
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import CAR, PLANE, SHIP
from meeplehall.games.arnak.model.verbs import FREE_ACTION, MAIN_ACTION, Verb
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Choice, Gain, Seq, resolve
from meeplehall.games.arnak.rules.effects.branches import AtLeast
from meeplehall.games.arnak.rules.effects.deck import Exile
from meeplehall.games.arnak.rules.effects.expeditions import WakeGuardian
from meeplehall.games.arnak.rules.effects.payment import GainIcons
from meeplehall.games.arnak.rules.effects.sites import Activate
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET, refusal, why_no_boon

_SPACES: Final[list[str]] = ["start", "1", "2", "3", "4"]
_LAST: Final = 4
_LAST_FREE: Final = 2
# From space 1 on.
_BRINGS: Final[list[Step]] = [
    Gain(COIN),
    Seq(Gain(TABLET), GainIcons(PLANE)),
    Activate("level-1"),
    Activate("level-2"),
]
# By space, for bots: a little less than calling the eagle back would bring.
_WORTH: Final[list[int]] = [0, COIN, COIN + TABLET, COMPASS + ARROWHEAD, TABLET + JEWEL]

_EAGLE_FREE: Final = Verb("eagle", _SPACES[: _LAST_FREE + 1], FREE_ACTION, 1, by_leader=True)
_EAGLE_MAIN: Final = Verb("eagle", _SPACES, MAIN_ACTION, _LAST_FREE + 1, by_leader=True)
_FLY_FOR_BOON: Final = Verb("fly", "guardian", FREE_ACTION, by_leader=True)
_WAKE: Final = Verb("wake", "guardian")


class Falconer(Seer):
    def __init__(self) -> None:
        super().__init__()
        self.eagle = 0
        self.tracked: Pile = ()  # the two guardians to pick from

    def clone(self) -> "Falconer":
        twin = Falconer()
        twin.foresight = self.foresight
        twin.eagle = self.eagle
        twin.tracked = self.tracked
        return twin

    def printed(self) -> dict[str, Any]:
        return {
            "eagle": [
                {"effect": effect.describe(), "main_action": index >= _LAST_FREE}
                for index, effect in enumerate(_BRINGS)
            ]
        }

    def show(self, names: Names) -> dict[str, Any]:
        guardians = [names.guardians[guardian] for guardian in self.tracked]
        return {"eagle": self.eagle, "foresight": self.foresight, "guardians": guardians}

    def load(self, saved: Field, names: Names) -> None:
        self.eagle = saved["eagle"].integer(0, _LAST)
        self.foresight = saved["foresight"].flag()
        self.tracked = tuple(names.pieces(saved["guardians"], "guardian", 2))

    def numbers(self) -> list[int]:
        return [self.eagle, int(self.foresight)]

    def holds(self, kind: str) -> list[int]:
        return list(self.tracked) if kind == "guardian" else []

    def fault(self, position: Position, owner: Player) -> str:
        is_picking = any(isinstance(step, PickGuardian) for step in position.stack)
        if self.tracked and not (is_picking and owner is position.me):
            return "the falconer holds guardians with no discovery to call for it"
        return ""

    def reserves(self) -> int:
        return _WORTH[self.eagle]

    def fly(self, position: Position) -> None:
        if self.eagle < _LAST:
            self.eagle += 1
            note(position, "fly", count=self.eagle)

    def offer_main_actions(self, position: Position, moves: list[int]) -> None:
        for space in range(_LAST_FREE + 1, self.eagle + 1):
            moves.append(position.move(_EAGLE_MAIN, space))

    def offer_free_actions(self, position: Position, moves: list[int]) -> None:
        for space in range(1, min(self.eagle, _LAST_FREE) + 1):
            moves.append(position.move(_EAGLE_FREE, space))
        if self.eagle < _LAST:
            add_members(position.me.boons, position.move(_FLY_FOR_BOON), moves)

    def act(self, position: Position, move: Move) -> None:
        if move.verb is _FLY_FOR_BOON:
            position.me.boons &= ~(1 << move.target)
            note(position, "boon-fly", guardian=move.target)
            self.fly(position)
        else:
            self.eagle = 0
            note(position, "eagle", count=move.target)
            resolve(position, _BRINGS[move.target - 1], "board", "falconer")

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is _EAGLE_FREE or move.verb is _EAGLE_MAIN:
            return refusal(position, "eagle-too-low" if move.target > self.eagle else "")
        if move.verb is not _FLY_FOR_BOON:
            return {"code": "not-yours"}
        at_end = "eagle-at-end" if self.eagle == _LAST else ""
        return why_no_boon(position, move.target) or refusal(position, at_end)

    def before_guardian(self, position: Position) -> Step | None:
        if not self.take_foresight() or len(position.guardian_stack) < 2:
            return None
        self.tracked = (position.take_top_guardian(), position.take_top_guardian())
        position.revealed = True
        for guardian in self.tracked:
            note(
                position,
                "foreseen",
                what=position.rules.names.guardians[guardian],
                where="guardian",
            )
        return PickGuardian()


def _falconer(position: Position) -> Falconer:
    falconer = position.me.pieces
    assert isinstance(falconer, Falconer)
    return falconer


class Fly(Effect):
    kind: ClassVar = "fly"

    def run(self, position: Position) -> None:
        _falconer(position).fly(position)

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Falconer)


class PickGuardian(Decision):
    """One goes back on top of the stack, to be turned up at once, and the other under it."""

    kind: ClassVar = "pick-guardian"
    nests = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        for guardian in _falconer(position).tracked:
            moves.append(position.move(_WAKE, guardian))

    def choose(self, position: Position, move: Move) -> None:
        falconer = _falconer(position)
        other = without(falconer.tracked, move.target)[0]
        falconer.tracked = ()
        position.guardian_stack = (other, *position.guardian_stack, move.target)
        position.own_extras().known_under_guardians += 1
        note(position, "put-under", what=position.rules.names.guardians[other], where="guardian")

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is _WAKE else None

    def fits(self, position: Position) -> bool:
        falconer, stack = position.me.pieces, position.stack
        is_due = len(stack) > 1 and self is stack[-1] and isinstance(stack[-2], WakeGuardian)
        return is_due and isinstance(falconer, Falconer) and len(falconer.tracked) == 2


_ANIMAL_BOND: Final = Choice(
    Gain(COIN), AtLeast(1, "guardian", Exile()), AtLeast(3, "guardian", Seq(Fly(), Gain(COIN)))
)

FALCONER: Final = Manifest(
    "falconer",
    format=2,
    cards=[
        starting("falconry", CAR, Choice(Gain(COMPASS), Fly())),
        starting("animal-bond", SHIP, _ANIMAL_BOND),
        starting("tracking", SHIP, Seq(Gain(COMPASS), Foresee("guardian"))),
    ],
    boards=[
        leader_board(
            "falconer",
            "funding-car falconry animal-bond tracking",
            Falconer,
            [SlotEffect("falconer", Seq(Gain(COMPASS), Fly()), blue=True)],
            round_start={number + 1: Fly() for number in range(ROUNDS)},
        )
    ],
    step_modules=modules_in("content.leaders", "falconer"),
    verbs=[_EAGLE_FREE, _EAGLE_MAIN, _FLY_FOR_BOON, _WAKE],
    choices=["fly"],
    unverified={"eagle": ["2"]},
)
