"""Gaining, improving and borrowing assistants."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import MOST_ASSISTANTS
from meeplehall.games.arnak.model.names import ASSISTANT_COUNT, ASSISTANT_NAMES
from meeplehall.games.arnak.model.piles import add_members, bit_count, members, replaced, without
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Decision, Step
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


def _offer_supply(position: Position, verb: int, moves: list[int]) -> None:
    for stack in position.supply:
        if stack:
            moves.append(verb + stack[-1])


def _stack_topped_by(position: Position, assistant: int) -> int:
    return [stack[-1:] for stack in position.supply].index((assistant,))


def _has_room(position: Position) -> bool:
    """Only a set-up position can bring a third assistant within reach."""
    return bit_count(position.me.assistants) < MOST_ASSISTANTS


class PickAssistant(Decision):
    """A decision whose moves are the block that starts at `verb`."""

    verb: int = mv.RECRUIT

    def explain(self, position: Position, move: int) -> Reason | None:
        return {"code": NOT_A_TARGET} if 0 <= move - self.verb < ASSISTANT_COUNT else None


class Recruit(PickAssistant):
    kind = "recruit"

    def offer(self, position: Position, moves: list[int]) -> None:
        if _has_room(position):
            _offer_supply(position, mv.RECRUIT, moves)

    def choose(self, position: Position, move: int) -> None:
        assistant = move - mv.RECRUIT
        remove_top_assistant(position, _stack_topped_by(position, assistant))
        position.me.assistants |= 1 << assistant
        position.me.ready |= 1 << assistant
        note(position, "recruit", assistant=assistant)


class Promote(PickAssistant):
    kind = "promote"
    verb = mv.PROMOTE

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.assistants & ~position.me.gold, mv.PROMOTE, moves)

    def choose(self, position: Position, move: int) -> None:
        assistant = move - mv.PROMOTE
        position.me.gold |= 1 << assistant
        position.me.ready |= 1 << assistant
        note(position, "promote", assistant=assistant)


def _refresh(position: Position, assistant: int) -> None:
    position.me.ready |= 1 << assistant
    note(position, "refresh", assistant=assistant)


class Refresh(PickAssistant):
    kind = "refresh"
    verb = mv.REFRESH
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.assistants & ~position.me.ready, mv.REFRESH, moves)

    def choose(self, position: Position, move: int) -> None:
        _refresh(position, move - mv.REFRESH)

    def may_open(self, position: Position) -> bool:
        return position.me.ready & ~position.rules.main_action_assistants != 0


class RefreshAll(Step):
    kind = "refresh-all"

    def run(self, position: Position) -> None:
        for assistant in members(position.me.assistants & ~position.me.ready):
            _refresh(position, assistant)


class Rescue(Step):
    """Look through the rescue stack and take one assistant, exhausted."""

    kind = "rescue"

    def run(self, position: Position) -> None:
        if position.rescue and _has_room(position):
            position.rescue_seen_by |= 1 << position.seat
            position.revealed = True
            note(position, "look", where="rescue")
            position.push(PickRescued())


class PickRescued(PickAssistant):
    kind = "pick-rescued"
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        if _has_room(position):
            for assistant in position.rescue:
                moves.append(mv.RECRUIT + assistant)

    def choose(self, position: Position, move: int) -> None:
        assistant = move - mv.RECRUIT
        if assistant == position.rescue[-1] and len(position.rescue) > 1:
            position.revealed = True
        position.rescue = without(position.rescue, assistant)
        position.me.assistants |= 1 << assistant
        note(position, "rescue", assistant=assistant)


class Borrow(PickAssistant):
    """Use one side of an assistant that stays on top of its supply stack."""

    kind = "borrow"
    verb = mv.BORROW

    def __init__(self, gold: bool) -> None:
        self.gold = gold

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_supply(position, mv.BORROW, moves)

    def choose(self, position: Position, move: int) -> None:
        assistant = move - mv.BORROW
        printed = position.rules.assistants[assistant]
        side = printed.gold if self.gold else printed.silver
        note(position, "borrow", assistant=assistant, what="gold" if self.gold else "silver")
        effect = Choice(side.effect, GainIcons(side.travel)) if side.travel else side.effect
        resolve(position, effect, "assistant", ASSISTANT_NAMES[assistant])

    def details(self) -> dict[str, Any]:
        return {"gold": self.gold}


class Swap(PickAssistant):
    """Pick one of the player's assistants to exchange with the supply."""

    kind = "swap"
    verb = mv.RELEASE
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if any(len(stack) > 0 for stack in position.supply):
            add_members(position.me.assistants, mv.RELEASE, moves)

    def choose(self, position: Position, move: int) -> None:
        position.push(SwapFor(move - mv.RELEASE))


class SwapFor(PickAssistant):
    kind = "swap-for"

    def __init__(self, released: int) -> None:
        self.released = released

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_supply(position, mv.RECRUIT, moves)

    def choose(self, position: Position, move: int) -> None:
        player = position.me
        hired = move - mv.RECRUIT
        index = _stack_topped_by(position, hired)
        position.set_supply_stack(index, replaced(position.supply[index], -1, self.released))
        old, new = 1 << self.released, 1 << hired
        player.assistants = player.assistants & ~old | new
        player.ready = player.ready & ~old | new
        if player.gold & old:
            player.gold ^= old | new
        note(position, "release", assistant=self.released)
        note(position, "recruit", assistant=hired)

    def details(self) -> dict[str, Any]:
        return {"released": ASSISTANT_NAMES[self.released]}
