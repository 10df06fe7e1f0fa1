"""The Captain: a third archaeologist, and a specialist to call on."""

from typing import Any, Final

from meeplehall.core.fields import Field
from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import leader_board
from meeplehall.games.arnak.model.components import STARTING, Card, SlotEffect
from meeplehall.games.arnak.model.manifest import Manifest
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import Names
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import COIN, COMPASS, TABLET
from meeplehall.games.arnak.model.travel import BOOT, PLANE, SHIP
from meeplehall.games.arnak.model.verbs import MAIN_ACTION, Verb
from meeplehall.games.arnak.rules.effects.assistants import Borrow
from meeplehall.games.arnak.rules.effects.basic import Choice, Fear, Gain, Seq, resolve
from meeplehall.games.arnak.rules.effects.branches import AtLeast, PayFor
from meeplehall.games.arnak.rules.effects.payment import GainIcons
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import refusal
from meeplehall.games.arnak.rules.leader import Leader

_SPECIALIST: Final = Verb("specialist", role=MAIN_ACTION, by_leader=True)
_SPECIALISTS_HELP: Final = Borrow(gold=False)


class Captain(Leader):
    def __init__(self) -> None:
        self.at_specialist = False

    def clone(self) -> "Captain":
        twin = Captain()
        twin.at_specialist = self.at_specialist
        return twin

    def printed(self) -> dict[str, Any]:
        return {"specialist": _SPECIALISTS_HELP.describe()}

    def show(self, names: Names) -> dict[str, Any]:
        return {"specialist": self.at_specialist}

    def load(self, saved: Field, names: Names) -> None:
        self.at_specialist = saved["specialist"].flag()

    def numbers(self) -> list[int]:
        return [int(self.at_specialist)]

    def archaeologists_held(self) -> int:
        return int(self.at_specialist)

    def end_round(self) -> None:
        self.at_specialist = False

    def _obstacle(self, position: Position) -> str:
        if self.at_specialist:
            return "specialist-used"
        if position.me.archaeologists_at_home() == 0:
            return "no-archaeologist"
        return "" if any(len(stack) > 0 for stack in position.supply) else "supply-empty"

    def offer_main_actions(self, position: Position, moves: list[int]) -> None:
        if not self._obstacle(position):
            moves.append(position.move(_SPECIALIST))

    def act(self, position: Position, move: Move) -> None:
        self.at_specialist = True
        note(position, "specialist")
        resolve(position, _SPECIALISTS_HELP, "board", "captain")

    def explain(self, position: Position, move: Move) -> Reason | None:
        return refusal(
            position, self._obstacle(position) if move.verb is _SPECIALIST else "not-yours"
        )


_TRANSMISSION: Final = Choice(
    AtLeast(1, "archaeologist", Gain(COIN)),
    AtLeast(2, "archaeologist", Gain(COMPASS)),
    AtLeast(3, "archaeologist", Gain(TABLET)),
)

CAPTAIN: Final = Manifest(
    "captain",
    format=2,
    cards=[
        starting("piloting", PLANE, Choice(Gain(COMPASS), PayFor(COIN, GainIcons(2 * PLANE)))),
        starting("transmission", SHIP, _TRANSMISSION),
        Card("hidden-fear", STARTING, 0, -2, BOOT, None, on_exile=Seq(Fear(), Gain(COMPASS))),
    ],
    boards=[
        leader_board(
            "captain",
            "funding-car piloting transmission hidden-fear",
            Captain,
            [SlotEffect("captain", Seq(Gain(COMPASS), GainIcons(PLANE)), blue=True)],
            archaeologists=3,
        )
    ],
    verbs=[_SPECIALIST],
    unverified={"blue_effects": ["captain"]},
)
