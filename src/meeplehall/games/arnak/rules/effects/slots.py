"""Idol slots that fill in any order, as a leader's do."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.components import SlotEffect
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.piles import add_members, bit_count, bits_where, has
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Source, effect_of
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET, take_fear

SLOT: Final = Verb("slot", ["1", "2", "3", "4", "5"])


def slots_for(player: Player, effect: SlotEffect) -> int:
    """The empty slots that can give that effect."""
    if not effect.blue:
        return player.empty_slots()
    return player.empty_slots() & bits_where([slot.blue for slot in player.board.slots])


def usable_slots(position: Position, effect: SlotEffect) -> int:
    """Those of `slots_for` from which the effect can be carried out."""
    player, step = position.me, effect_of(effect.effect)
    slots = slots_for(player, effect)
    if not slots or not step.obstacle(position):
        return slots
    fearful = bits_where([slot.gives_fear for slot in player.board.slots])
    return slots & fearful if step.is_opened_by_fear(position) else 0


class FillSlot(Decision):
    """Pick the slot for an idol whose effect has been named."""

    kind: ClassVar = "fill-slot"
    nests = False
    allows_free_actions = False

    def __init__(self, name: str) -> None:
        self.name = name

    def chosen(self, position: Position) -> SlotEffect:
        return position.rules.slot_effects[
            position.rules.names.number("idol slot effect", self.name)
        ]

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(usable_slots(position, self.chosen(position)), position.move(SLOT), moves)

    def conceals(self, position: Position) -> bool:
        return bit_count(slots_for(position.me, self.chosen(position))) > 1

    def is_payable(self, position: Position) -> bool:
        return usable_slots(position, self.chosen(position)) != 0

    def choose(self, position: Position, move: Move) -> None:
        player = position.me
        player.idols -= 1
        player.slots |= 1 << move.target
        note(position, "idol", what=self.name, count=move.target + 1)
        if player.board.slots[move.target].gives_fear:
            take_fear(position)
        position.push(Source("idol", self.name))
        position.push(self.chosen(position).effect)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is not SLOT:
            return None
        effect = self.chosen(position)
        if has(slots_for(position.me, effect), move.target):
            return {"code": effect_of(effect.effect).obstacle(position)}
        if has(position.me.empty_slots(), move.target):
            return {"code": "slot-not-blue"}
        return {"code": "slot-filled" if has(position.me.slots, move.target) else "not-yours"}

    def fits(self, position: Position) -> bool:
        player, effect = position.me, self.chosen(position)
        is_own = not effect.blue or effect in player.board.blue_effects
        is_next = self is position.stack[-1]
        return is_next and is_own and player.idols > 0 and player.board.slots_in_any_order

    def details(self) -> dict[str, Any]:
        return {"effect": self.name}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return FillSlot(saved.name("effect", "idol slot effect"))


class EmptySlot(Decision):
    """Pick the slot whose idol goes back to the crates."""

    kind: ClassVar = "empty-slot"
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.slots, position.move(SLOT), moves)

    def choose(self, position: Position, move: Move) -> None:
        position.me.slots &= ~(1 << move.target)
        position.me.idols += 1
        note(position, "take-back-idol", count=move.target + 1)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is SLOT else None

    def fits(self, position: Position) -> bool:
        return position.me.board.slots_in_any_order
