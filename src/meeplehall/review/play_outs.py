"""Playing plans out, with every seat moving, in deals of the hidden cards that they all share."""

from meeplehall.core.chance import Rng
from meeplehall.core.events import Event
from meeplehall.core.state import State
from meeplehall.review.coach import Policy, coach_for
from meeplehall.review.trails import Outlook, Pair, Trail, Turn


class PlayOuts:
    """They depend only on what the seat to move knows."""

    def __init__(self, start: State, rng: Rng) -> None:
        assert start.to_move is not None
        self.seat = start.to_move
        self.start = start.resample(self.seat, rng.seed())
        self.coach = coach_for(start)
        # Small enough for JavaScript, as a plan's data names its deal.
        self._first_deal = rng.word()
        self._trails: dict[tuple[int, ...], list[Trail]] = {}

    def of(self, moves: list[int], deals: int) -> list[Trail]:
        trails = self._trails.setdefault(tuple(moves), [])
        with self.coach.planner.network.focus():
            while len(trails) < deals:
                trails.append(self._play_out(moves, self._first_deal + len(trails)))
        return trails[:deals]

    def pair(self, moves: list[int], other: list[int], deals: int) -> Pair:
        return Pair(
            self.start, self.seat, moves, other, self.of(moves, deals), self.of(other, deals)
        )

    def _play_out(self, moves: list[int], deal: int) -> Trail:
        world, policy = self.start.resample(self.seat, deal), self.coach.policy()
        turns: list[Turn] = []
        while not turns or not self.coach.is_far_enough(turns):
            turn = _play_turn(world, [] if turns else moves, policy, Rng(f"{deal}/{len(turns)}"))
            turns.append(turn)
            if world.to_move is None:
                final = self.coach.planner.forecast(world, self.seat)
                outlook = Outlook(final.expected_score, final.opponent_score, final.points)
                return Trail(deal, turns, outlook)
        return Trail(deal, turns, self.coach.outlook(turns, self.seat))


def _play_turn(world: State, first: list[int], policy: Policy, rng: Rng) -> Turn:
    seat, number, before = world.to_move, world.turn, world
    assert seat is not None
    played: list[int] = []
    events: list[Event] = []
    while world.turn == number and world.to_move is not None:
        plan = first if first and not played else policy(world, rng)
        for move in plan[:-1]:
            world.apply(move, events)
        before = world.clone()
        world.apply(plan[-1], events)
        played += plan
    return Turn(seat, played, events, before, world.clone())
