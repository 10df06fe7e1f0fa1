"""Gaining, improving and borrowing assistants."""

from typing import Any, ClassVar

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import MOST_ASSISTANTS
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import top_down
from meeplehall.games.arnak.model.piles import (
    add_members,
    bit_count,
    has,
    members,
    replaced,
    without,
)
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Choice, resolve
from meeplehall.games.arnak.rules.effects.payment import GainIcons, assistant_side
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET


def use_assistant(position: Position, assistant: int) -> Step:
    """Exhaust one of the player's assistants and return its effect."""
    position.me.ready &= ~(1 << assistant)
    note(position, "assistant", assistant=assistant)
    return assistant_side(position, assistant).effect


def remove_top_assistant(position: Position, stack: int) -> None:
    rest = position.supply[stack][:-1]
    position.set_supply_stack(stack, rest)
    if rest:
        position.revealed = True
    known = position.extras.known_under_supply
    if known[stack] >= len(rest) > 0:
        position.own_extras().known_under_supply = replaced(known, stack, len(rest) - 1)


def offer_supply(position: Position, verb: Verb, moves: list[int]) -> None:
    for stack in position.supply:
        if stack:
            moves.append(position.move(verb, stack[-1]))


def _stack_topped_by(position: Position, assistant: int) -> int:
    return [stack[-1:] for stack in position.supply].index((assistant,))


def _has_room(position: Position) -> bool:
    """Only a set-up position can bring a third assistant within reach."""
    return bit_count(position.me.assistants) < MOST_ASSISTANTS


class PickAssistant(Decision):
    """A decision whose moves all have one verb."""

    verb: Verb = verbs.RECRUIT

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is self.verb else None


class Recruit(PickAssistant):
    kind: ClassVar = "recruit"

    def offer(self, position: Position, moves: list[int]) -> None:
        if _has_room(position):
            offer_supply(position, verbs.RECRUIT, moves)

    def choose(self, position: Position, move: Move) -> None:
        assistant = move.target
        remove_top_assistant(position, _stack_topped_by(position, assistant))
        position.me.assistants |= 1 << assistant
        position.me.ready |= 1 << assistant
        note(position, "recruit", assistant=assistant)


class Promote(PickAssistant):
    kind: ClassVar = "promote"
    verb = verbs.PROMOTE

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.assistants & ~position.me.gold, position.move(verbs.PROMOTE), moves)

    def choose(self, position: Position, move: Move) -> None:
        assistant = move.target
        position.me.gold |= 1 << assistant
        position.me.ready |= 1 << assistant
        note(position, "promote", assistant=assistant)


def refresh(position: Position, assistant: int) -> None:
    position.me.ready |= 1 << assistant
    note(position, "refresh", assistant=assistant)


class Refresh(PickAssistant):
    kind: ClassVar = "refresh"
    verb = verbs.REFRESH
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(
            position.me.assistants & ~position.me.ready, position.move(verbs.REFRESH), moves
        )

    def choose(self, position: Position, move: Move) -> None:
        refresh(position, move.target)

    def may_open(self, position: Position) -> bool:
        return position.me.ready & ~position.rules.main_action_assistants != 0


class RefreshAll(Effect):
    kind: ClassVar = "refresh-all"

    def run(self, position: Position) -> None:
        for assistant in members(position.me.assistants & ~position.me.ready):
            refresh(position, assistant)


class Rescue(Effect):
    """Look through the rescue stack and take one assistant, exhausted."""

    kind: ClassVar = "rescue"

    def run(self, position: Position) -> None:
        if position.rescue and _has_room(position):
            position.rescue_seen_by |= 1 << position.seat
            position.revealed = True
            note(position, "look", where="rescue")
            position.push(PickRescued())


class PickRescued(PickAssistant):
    kind: ClassVar = "pick-rescued"
    nests = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        if _has_room(position):
            for assistant in position.rescue:
                moves.append(position.move(verbs.RECRUIT, assistant))

    def choose(self, position: Position, move: Move) -> None:
        assistant = move.target
        if assistant == position.rescue[-1] and len(position.rescue) > 1:
            position.revealed = True
        position.rescue = without(position.rescue, assistant)
        position.me.assistants |= 1 << assistant
        note(position, "rescue", assistant=assistant)

    def looking_at(self, position: Position) -> list[str]:
        return top_down(position.rules.names.assistants, position.rescue)

    def fits(self, position: Position) -> bool:
        return has(position.rescue_seen_by, position.seat)


class Borrow(PickAssistant):
    """Use one side of an assistant that stays on top of its supply stack."""

    kind: ClassVar = "borrow"
    moves_a_piece = True
    verb = verbs.BORROW

    def __init__(self, gold: bool) -> None:
        self.gold = gold

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_supply(position, verbs.BORROW, moves)

    def choose(self, position: Position, move: Move) -> None:
        assistant = move.target
        printed = position.rules.assistants[assistant]
        side = printed.gold if self.gold else printed.silver
        note(position, "borrow", assistant=assistant, what="gold" if self.gold else "silver")
        effect = Choice(side.effect, GainIcons(side.travel)) if side.travel else side.effect
        resolve(position, effect, "assistant", position.rules.names.assistants[assistant])

    def details(self) -> dict[str, Any]:
        return {"gold": self.gold}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.flag("gold"))


class Swap(PickAssistant):
    """Pick one of the player's assistants to exchange with the supply."""

    kind: ClassVar = "swap"
    moves_a_piece = True
    verb = verbs.RELEASE
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if any(len(stack) > 0 for stack in position.supply):
            add_members(position.me.assistants, position.move(verbs.RELEASE), moves)

    def choose(self, position: Position, move: Move) -> None:
        position.push(SwapFor(position.rules.names.assistants[move.target]))


class SwapFor(PickAssistant):
    kind: ClassVar = "swap-for"
    nests = False
    anchored = True
    moves_a_piece = True

    def __init__(self, released: str) -> None:
        self.released = released

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_supply(position, verbs.RECRUIT, moves)

    def choose(self, position: Position, move: Move) -> None:
        player = position.me
        hired, released = move.target, position.rules.names.number("assistant", self.released)
        index = _stack_topped_by(position, hired)
        position.set_supply_stack(index, replaced(position.supply[index], -1, released))
        old, new = 1 << released, 1 << hired
        player.assistants = player.assistants & ~old | new
        player.ready = player.ready & ~old | new
        if player.gold & old:
            player.gold ^= old | new
        note(position, "release", assistant=released)
        note(position, "recruit", assistant=hired)

    def details(self) -> dict[str, Any]:
        return {"released": self.released}

    def fits(self, position: Position) -> bool:
        return has(position.me.assistants, position.rules.names.number("assistant", self.released))

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return SwapFor(saved.name("released", "assistant"))
