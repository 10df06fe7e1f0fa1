"""Checking that a saved stack of steps fits its position, so that play can go on from it."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.components import ARTIFACT, ROUNDS
from meeplehall.games.arnak.model.island import first_space, site_of
from meeplehall.games.arnak.model.piles import members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Step, all_parts
from meeplehall.games.arnak.rules.effect import effect_of
from meeplehall.games.arnak.rules.effects.arrival import RewardOrder
from meeplehall.games.arnak.rules.effects.deck import DiscardLookedAt, KeepOne, ReturnOne
from meeplehall.games.arnak.rules.effects.expeditions import Unearth
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.flow import has_a_move
from meeplehall.games.arnak.rules.rounds import EndTurn, KeepCards, NextRound, StartKeeping

# Nested ones included; far more than play can reach.
MOST_STEPS: Final = 100


def check_stack(position: Position, source: Field) -> None:
    stack = position.stack
    if sum([len(all_parts(step)) for step in stack]) > MOST_STEPS:
        source.fail(f"more than {MOST_STEPS} steps are pending")
    for step in stack:
        inner = all_parts(step)[1:]
        if any(not part.nests for part in inner):
            source.fail(f"{step.kind} holds a step that no effect can hold")
        is_repeat = [other.kind for other in stack].count(step.kind) > 1
        if is_repeat and not step.nests and not isinstance(step, (StartKeeping, RewardOrder)):
            source.fail(f"{step.kind} is pending twice")
        if not _fits(position, step):
            source.fail(f"the pending {step.kind} does not fit the position")
    _check_anchored_steps(stack, source)
    _check_sifting(stack, source)
    being_found = [first_space(step.site) for step in stack if isinstance(step, Unearth)]
    for space in members(position.occupied_spaces()):
        if not position.is_open(site_of(space)) and space not in being_found:
            source.fail("an archaeologist is at a site that nobody has discovered")
    sifting = any(step.holds_looked_at for step in stack)
    for seat, player in enumerate(position.players):
        if player.hidden.looking and not (sifting and seat == position.seat):
            source.fail("a player is looking at cards with no effect to call for it")
    if not stack:
        if position.round != ROUNDS:
            source.fail(f"nothing is pending, yet it is round {position.round}")
    elif not isinstance(stack[0], EndTurn | NextRound):
        source.fail("it must end with the end of a turn or the start of a round")
    elif not has_a_move(position):
        source.fail("the step on top is not a decision with a move to make")


def _parts_within_reach(step: Step) -> list[Step]:
    """Those that can come up while something else is under way."""
    if step.takes_main_action:
        return []
    return [step] + [inner for part in step.parts() for inner in _parts_within_reach(part)]


def _check_anchored_steps(stack: list[Step], source: Field) -> None:
    waiting = ""
    for step in stack:
        for part in _parts_within_reach(step) if waiting else []:
            if part.moves_a_piece or (isinstance(part, Buy) and part.kinds & ARTIFACT):
                source.fail(f"{part.kind} cannot come up while {waiting} is pending")
        if step.anchored:
            waiting = step.kind


def _check_sifting(stack: list[Step], source: Field) -> None:
    is_sifting = False
    for step in stack:
        if is_sifting and not isinstance(step, (KeepOne, ReturnOne)):
            source.fail(f"{step.kind} cannot come up while drawn cards are being sifted")
        is_sifting = is_sifting or isinstance(step, DiscardLookedAt)


def _fits(position: Position, step: Step) -> bool:
    between_rounds = isinstance(position.stack[0], NextRound)
    if between_rounds != isinstance(step, (NextRound, StartKeeping, KeepCards)):
        return False
    return all(effect_of(part).fits(position) for part in all_parts(step))
