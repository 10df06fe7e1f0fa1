"""Checking that a saved stack of steps fits its position, so that play can go on from it."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.components import ARTIFACT, ROUNDS
from meeplehall.games.arnak.model.island import first_space, site_of
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has, members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Step, all_parts
from meeplehall.games.arnak.rules.actions import MainAction
from meeplehall.games.arnak.rules.effects.assistants import PickRescued, SwapFor
from meeplehall.games.arnak.rules.effects.deck import DiscardLookedAt
from meeplehall.games.arnak.rules.effects.expeditions import ResolveIdol, Unearth, WakeGuardian
from meeplehall.games.arnak.rules.effects.guardians import ShiftGuardianTo
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.effects.payment import PayTravel
from meeplehall.games.arnak.rules.effects.research import PickTempleBonus
from meeplehall.games.arnak.rules.effects.sites import RelocateTo
from meeplehall.games.arnak.rules.rounds import EndTurn, KeepCards, NextRound, StartKeeping

# Nested ones included; far more than play can reach.
MOST_STEPS: Final = 100

# Steps that only the rules put on the stack, one at a time; no effect contains one.
_UNNESTED: Final = frozenset(
    {
        *("main-action", "end-turn", "keep-cards", "start-keeping", "next-round", "reward-order"),
        *("pay-travel", "resolve-idol", "unearth", "wake-guardian", "relocate-to", "swap-for"),
        *("shift-guardian-to", "pick-rescued", "pick-temple-bonus", "discard-looked-at"),
    }
)

# Steps that count on a piece staying where it is. Only payments, free actions, idols and site
# tiles come up while they wait, and none of those can lead to moving a piece.
_ANCHORED: Final = (ResolveIdol, Unearth, WakeGuardian, RelocateTo, ShiftGuardianTo, SwapFor)
_MAY_MOVE_A_PIECE: Final = frozenset(
    {
        *("send", "send-to-camp", "unearth", "wake-guardian", "recall", "relocate", "relocate-to"),
        *("overcome-free", "trap-guardian", "take-guardian", "shift-guardian", "shift-guardian-to"),
        *("swap", "swap-for", "borrow", "research", "reward-order"),
    }
)


def check_stack(position: Position, source: Field) -> None:
    stack = position.stack
    if sum([len(all_parts(step)) for step in stack]) > MOST_STEPS:
        source.fail(f"more than {MOST_STEPS} steps are pending")
    for step in stack:
        inner = all_parts(step)[1:]
        if any(part.kind in _UNNESTED for part in inner):
            source.fail(f"{step.kind} holds a step that no effect can hold")
        is_repeat = [other.kind for other in stack].count(step.kind) > 1
        if is_repeat and step.kind in _UNNESTED - {"start-keeping", "reward-order"}:
            source.fail(f"{step.kind} is pending twice")
        if not _fits(position, step):
            source.fail(f"the pending {step.kind} does not fit the position")
    _check_anchored_steps(stack, source)
    being_found = [first_space(step.site) for step in stack if isinstance(step, Unearth)]
    for space in members(position.occupied_spaces()):
        if not position.is_open(site_of(space)) and space not in being_found:
            source.fail("an archaeologist is at a site that nobody has discovered")
    sifting = any(isinstance(step, DiscardLookedAt) for step in stack)
    for seat, player in enumerate(position.players):
        if player.hidden.looking and not (sifting and seat == position.seat):
            source.fail("a player is looking at cards with no effect to call for it")
    if not stack:
        if position.round != ROUNDS:
            source.fail(f"nothing is pending, yet it is round {position.round}")
    elif not isinstance(stack[0], EndTurn | NextRound):
        source.fail("it must end with the end of a turn or the start of a round")
    elif not _has_a_move(position, stack[-1]):
        source.fail("the step on top is not a decision with a move to make")


def _has_a_move(position: Position, step: Step) -> bool:
    """Free actions do not count: play never stops at a step that they alone could answer."""
    moves: list[int] = []
    if step.asks:
        step.offer(position, moves)
    return step.optional or len(moves) > 0


def _check_anchored_steps(stack: list[Step], source: Field) -> None:
    waiting = ""
    for step in stack:
        for part in all_parts(step) if waiting else []:
            if part.kind in _MAY_MOVE_A_PIECE or (isinstance(part, Buy) and part.kinds & ARTIFACT):
                source.fail(f"{part.kind} cannot come up while {waiting} is pending")
        if isinstance(step, _ANCHORED):
            waiting = step.kind


def _fits(position: Position, step: Step) -> bool:
    stack, player = position.stack, position.me
    between_rounds = isinstance(stack[0], NextRound)
    if isinstance(step, NextRound):
        return step is stack[0] and position.round < ROUNDS
    if isinstance(step, StartKeeping):
        return between_rounds and step.seat < len(position.players)
    if isinstance(step, KeepCards) or between_rounds:
        return isinstance(step, KeepCards) and between_rounds
    if isinstance(step, MainAction):
        return len(stack) > 1 and step is stack[1]
    if isinstance(step, PayTravel):
        return step is stack[-1] and step.is_payable(position)
    if isinstance(step, ResolveIdol | Unearth):
        return not position.is_open(step.site) and has(player.spaces, first_space(step.site))
    if isinstance(step, WakeGuardian):
        return position.is_open(step.site) and position.site_guardians[step.site] == NONE
    if isinstance(step, RelocateTo):
        return has(player.spaces, step.origin)
    if isinstance(step, ShiftGuardianTo):
        return position.site_guardians[step.origin] != NONE
    if isinstance(step, SwapFor):
        return has(player.assistants, step.released)
    if isinstance(step, PickRescued):
        return has(position.rescue_seen_by, position.seat)
    if isinstance(step, PickTempleBonus):
        return has(position.temple_seen_by, position.seat)
    return True
