"""Gaining, improving and borrowing assistants."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import MOST_ASSISTANTS
from meeplehall.games.arnak.model.names import ASSISTANT_COUNT, ASSISTANT_NAMES
from meeplehall.games.arnak.model.piles import add_members, bit_count, members, replaced, without
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.step import Decision, Step
from meeplehall.games.arnak.rules.effects.basic import Choice, resolve
from meeplehall.games.arnak.rules.effects.payment import GainIcons, assistant_side
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET


def use_assistant(table: Table, assistant: int) -> Step:
    """Exhaust one of the player's assistants and return its effect."""
    table.me.ready &= ~(1 << assistant)
    note(table, "assistant", assistant=assistant)
    return assistant_side(table, assistant).effect


def remove_top_assistant(table: Table, stack: int) -> None:
    rest = table.supply[stack][:-1]
    table.set_supply_stack(stack, rest)
    if rest:
        table.revealed = True


def _offer_supply(table: Table, verb: int, moves: list[int]) -> None:
    for stack in table.supply:
        if stack:
            moves.append(verb + stack[-1])


def _stack_topped_by(table: Table, assistant: int) -> int:
    return [stack[-1:] for stack in table.supply].index((assistant,))


def _has_room(table: Table) -> bool:
    """Only a set-up position can bring a third assistant within reach."""
    return bit_count(table.me.assistants) < MOST_ASSISTANTS


class PickAssistant(Decision):
    """A decision whose moves are the block that starts at `verb`."""

    verb: int = mv.RECRUIT

    def explain(self, table: Table, move: int) -> Reason | None:
        return {"code": NOT_A_TARGET} if 0 <= move - self.verb < ASSISTANT_COUNT else None


class Recruit(PickAssistant):
    kind = "recruit"

    def offer(self, table: Table, moves: list[int]) -> None:
        if _has_room(table):
            _offer_supply(table, mv.RECRUIT, moves)

    def choose(self, table: Table, move: int) -> None:
        assistant = move - mv.RECRUIT
        remove_top_assistant(table, _stack_topped_by(table, assistant))
        table.me.assistants |= 1 << assistant
        table.me.ready |= 1 << assistant
        note(table, "recruit", assistant=assistant)


class Promote(PickAssistant):
    kind = "promote"
    verb = mv.PROMOTE

    def offer(self, table: Table, moves: list[int]) -> None:
        add_members(table.me.assistants & ~table.me.gold, mv.PROMOTE, moves)

    def choose(self, table: Table, move: int) -> None:
        assistant = move - mv.PROMOTE
        table.me.gold |= 1 << assistant
        table.me.ready |= 1 << assistant
        note(table, "promote", assistant=assistant)


def _refresh(table: Table, assistant: int) -> None:
    table.me.ready |= 1 << assistant
    note(table, "refresh", assistant=assistant)


class Refresh(PickAssistant):
    kind = "refresh"
    verb = mv.REFRESH
    optional = True

    def offer(self, table: Table, moves: list[int]) -> None:
        add_members(table.me.assistants & ~table.me.ready, mv.REFRESH, moves)

    def choose(self, table: Table, move: int) -> None:
        _refresh(table, move - mv.REFRESH)

    def may_open(self, table: Table) -> bool:
        return table.me.ready & ~table.box.main_action_assistants != 0


class RefreshAll(Step):
    kind = "refresh-all"

    def run(self, table: Table) -> None:
        for assistant in members(table.me.assistants & ~table.me.ready):
            _refresh(table, assistant)


class Rescue(Step):
    """Look through the rescue stack and take one assistant, exhausted."""

    kind = "rescue"

    def run(self, table: Table) -> None:
        if table.rescue and _has_room(table):
            table.rescue_seen_by |= 1 << table.seat
            table.revealed = True
            note(table, "look", where="rescue")
            table.push(PickRescued())


class PickRescued(PickAssistant):
    kind = "pick-rescued"
    allows_free_actions = False

    def offer(self, table: Table, moves: list[int]) -> None:
        if _has_room(table):
            for assistant in table.rescue:
                moves.append(mv.RECRUIT + assistant)

    def choose(self, table: Table, move: int) -> None:
        assistant = move - mv.RECRUIT
        if assistant == table.rescue[-1] and len(table.rescue) > 1:
            table.revealed = True
        table.rescue = without(table.rescue, assistant)
        table.me.assistants |= 1 << assistant
        note(table, "rescue", assistant=assistant)


class Borrow(PickAssistant):
    """Use one side of an assistant that stays on top of its supply stack."""

    kind = "borrow"
    verb = mv.BORROW

    def __init__(self, gold: bool) -> None:
        self.gold = gold

    def offer(self, table: Table, moves: list[int]) -> None:
        _offer_supply(table, mv.BORROW, moves)

    def choose(self, table: Table, move: int) -> None:
        assistant = move - mv.BORROW
        printed = table.box.assistants[assistant]
        side = printed.gold if self.gold else printed.silver
        note(table, "borrow", assistant=assistant, what="gold" if self.gold else "silver")
        effect = Choice(side.effect, GainIcons(side.travel)) if side.travel else side.effect
        resolve(table, effect, "assistant", ASSISTANT_NAMES[assistant])

    def details(self) -> dict[str, Any]:
        return {"gold": self.gold}


class Swap(PickAssistant):
    """Pick one of the player's assistants to exchange with the supply."""

    kind = "swap"
    verb = mv.RELEASE
    eager = True

    def offer(self, table: Table, moves: list[int]) -> None:
        if any(len(stack) > 0 for stack in table.supply):
            add_members(table.me.assistants, mv.RELEASE, moves)

    def choose(self, table: Table, move: int) -> None:
        table.push(SwapFor(move - mv.RELEASE))


class SwapFor(PickAssistant):
    kind = "swap-for"

    def __init__(self, released: int) -> None:
        self.released = released

    def offer(self, table: Table, moves: list[int]) -> None:
        _offer_supply(table, mv.RECRUIT, moves)

    def choose(self, table: Table, move: int) -> None:
        player = table.me
        hired = move - mv.RECRUIT
        index = _stack_topped_by(table, hired)
        table.set_supply_stack(index, replaced(table.supply[index], -1, self.released))
        old, new = 1 << self.released, 1 << hired
        player.assistants = player.assistants & ~old | new
        player.ready = player.ready & ~old | new
        if player.gold & old:
            player.gold ^= old | new
        note(table, "release", assistant=self.released)
        note(table, "recruit", assistant=hired)

    def details(self) -> dict[str, Any]:
        return {"released": ASSISTANT_NAMES[self.released]}
