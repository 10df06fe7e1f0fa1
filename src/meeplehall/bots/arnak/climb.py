"""How far resources go on a research track, whichever track it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from meeplehall.games.arnak.model.resources import count_of, covers, unit
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import TEMPLE, TEMPLE_STACK_POINTS, Track
from meeplehall.games.arnak.rules.effects.basic import Gain

if TYPE_CHECKING:
    from mypy_extensions import i64

# By resource: more than this is not looked at.
_MOST: Final[list[int]] = [4, 4, 9, 6, 6]
_MOST_REMEMBERED: Final = 170_000


class Reach:
    """The most of each that the resources could buy, were they all spent on it."""

    def __init__(self, points: int, glass_steps: int, notebook_steps: int) -> None:
        self.points = points
        self.glass_steps = glass_steps
        self.notebook_steps = notebook_steps

    def include(self, after: Reach, points: int, glass_steps: int, notebook_steps: int) -> None:
        self.points = max(self.points, after.points + points)
        self.glass_steps = max(self.glass_steps, after.glass_steps + glass_steps)
        self.notebook_steps = max(self.notebook_steps, after.notebook_steps + notebook_steps)


def plain_gain(effect: Step | None) -> int:
    return effect.amount if isinstance(effect, Gain) else 0


def _scattered(key: i64) -> int:
    """One to one. A dict looks at the low bits first, and keys this alike would collide."""
    return key * 506_952_113 % 2_147_483_659


class Climb:
    """An estimate: it leaves out travel, discards, bonus tiles and empty temple stacks."""

    def __init__(self, track: Track) -> None:
        self._track = track
        # Numbers, since so many objects would slow the cycle collector.
        self._known: dict[int, int] = {}

    def reach(self, glass: int, notebook: int, resources: int, has_idol: bool) -> Reach:
        key = (glass << 5 | notebook) << 1 | (1 if has_idol else 0)
        for resource in range(5):
            count, most = count_of(resources, resource), _MOST[resource]
            if count > most:
                resources -= unit(resource) * (count - most)
                count = most
            key = key << 4 | count
        key = _scattered(key)
        packed = self._known.get(key, -1)
        if packed >= 0:
            return Reach(packed >> 8, packed >> 4 & 15, packed & 15)
        found = self._search(glass, notebook, resources, has_idol)
        if len(self._known) >= _MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = found.points << 8 | found.glass_steps << 4 | found.notebook_steps
        return found

    def _search(self, glass: int, notebook: int, held: int, has_idol: bool) -> Reach:
        track, best = self._track, Reach(0, 0, 0)
        glass_at, notebook_at = track.spaces[glass], track.spaces[notebook]
        for space in glass_at.glass_to:
            rewards = track.spaces[space].rewards
            worth = track.temple_places[1] if space == TEMPLE else rewards.glass_points
            for bridge in track.spaces[space].bridges:
                if covers(held, bridge.cost) and (has_idol or not bridge.idol):
                    left = held - bridge.cost + plain_gain(rewards.glass_reward)
                    after = self.reach(space, notebook, left, has_idol and not bridge.idol)
                    best.include(after, worth - glass_at.rewards.glass_points, 1, 0)
        for space in notebook_at.notebook_to:
            rewards = track.spaces[space].rewards
            gained = rewards.notebook_points - notebook_at.rewards.notebook_points
            for bridge in track.spaces[space].bridges:
                is_open = track.spaces[space].row <= glass_at.row and (has_idol or not bridge.idol)
                if is_open and covers(held, bridge.cost):
                    left = held - bridge.cost + plain_gain(rewards.notebook_reward)
                    after = self.reach(glass, space, left, has_idol and not bridge.idol)
                    best.include(after, gained, 0, 1)
        for stack, cost in enumerate(track.temple_costs):
            if glass_at.row >= track.temple_rows[stack] and covers(held, cost):
                after = self.reach(glass, notebook, held - cost, has_idol)
                best.include(after, TEMPLE_STACK_POINTS[stack], 0, 0)
        return best
