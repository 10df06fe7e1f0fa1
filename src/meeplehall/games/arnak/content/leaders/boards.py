"""What all the leaders' boards and cards have in common."""

from collections.abc import Callable
from typing import ClassVar, Final

from meeplehall.games.arnak.model.components import PlayerBoard, Slot, SlotEffect
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.pieces import Pieces
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import MainAction, use_up_main_action
from meeplehall.games.arnak.rules.effect import Source
from meeplehall.games.arnak.rules.effects.branches import Branch
from meeplehall.games.arnak.rules.effects.slots import SLOT

_SLOTS: Final[list[Slot]] = [Slot(1), Slot(2), Slot(3, blue=True), Slot(4, blue=True)]


def leader_board(
    name: str,
    cards: str,
    new_pieces: Callable[[], Pieces],
    blue_effects: list[SlotEffect],
    *,
    archaeologists: int = 2,
    slots: list[Slot] | None = None,
    round_start: dict[int, Step] | None = None,
) -> PlayerBoard:
    return PlayerBoard(
        name,
        ["fear", "fear", *cards.split()],
        slots or _SLOTS,
        archaeologists,
        slots_in_any_order=True,
        blue_effects=blue_effects,
        round_start=round_start or {},
        new_pieces=new_pieces,
    )


class AsMainAction(Branch):
    """A branch that is the main action, on a card whose other branches are free."""

    kind: ClassVar = "as-main-action"
    takes_main_action = True

    def unmet(self, position: Position) -> str:
        waiting = [step for step in position.stack if not isinstance(step, Source)]
        if any(part is self for part in waiting[-1].parts()):
            waiting.pop()  # the card's own choice
        if isinstance(waiting[-1], MainAction):
            return ""
        is_left = any(isinstance(step, MainAction) for step in waiting)
        return "not-now" if is_left else "main-action-done"

    def settle(self, position: Position) -> None:
        use_up_main_action(position)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return AsMainAction(saved.step())


SHARED: Final = Manifest(
    "leaders",
    format=2,
    step_modules=[
        *modules_in("rules.effects", "branches slots"),
        *modules_in("content.leaders", "boards foresight"),
    ],
    verbs=[SLOT],
)
