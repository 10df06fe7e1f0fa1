"""The research track and the temple at its top."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.names import (
    CHOICE_NAMES,
    REWARD_NAMES,
    TEMPLE,
    TEMPLE_STACK_NAMES,
    TEMPLE_STACK_POINTS,
    TRACK_NAMES,
)
from meeplehall.games.arnak.model.piles import Pile, replaced, with_sorted, without
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import amount_data, covers, first_resource, reduced
from meeplehall.games.arnak.model.step import Decision, Source, Step
from meeplehall.games.arnak.rules.effects.basic import Gain, Offer, resolve
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, pay, refusal


def take_temple_tile(position: Position, stack: int) -> int:
    """Remove a tile from that stack and return its points."""
    position.temple_stacks = replaced(
        position.temple_stacks, stack, position.temple_stacks[stack] - 1
    )
    return TEMPLE_STACK_POINTS[stack]


class Research(Decision):
    """Research with a discount or, with `free_notebook`, move the notebook at no cost."""

    kind = "research"
    optional = True

    def __init__(self, discount: int = 0, free_notebook: bool = False) -> None:
        self.discount = discount
        self.free_notebook = free_notebook

    def price(self, position: Position, move: int) -> int:
        side = position.rules.side
        if self.free_notebook:
            return 0
        if move >= mv.TEMPLE_TILE:
            return reduced(side.temple_costs[move - mv.TEMPLE_TILE], self.discount)
        return reduced(side.track[_target(move)].cost, self.discount)

    def _steps_ahead(self, position: Position) -> list[int]:
        """The moves that the track's links allow, whatever else is in the way."""
        player = position.me
        track = position.rules.side.track
        ahead: list[int] = []
        if not self.free_notebook:
            for space in track[player.glass].leads_to:
                ahead.append(mv.GLASS + space - 1)
            if player.glass == TEMPLE:
                for move in range(mv.TEMPLE_TILE, mv.ASSISTANT):
                    ahead.append(move)
        for space in track[player.notebook].leads_to:
            ahead.append(mv.NOTEBOOK + space - 1)
        return ahead

    def _barrier(self, position: Position, move: int) -> str:
        """What stands in the way of a linked move that no free action can mend."""
        if move >= mv.TEMPLE_TILE:
            return "" if position.temple_stacks[move - mv.TEMPLE_TILE] > 0 else "stack-empty"
        player = position.me
        track = position.rules.side.track
        target = _target(move)
        if move >= mv.NOTEBOOK:
            if target == TEMPLE:
                return "notebook-not-in-temple"
            if track[target].row > track[player.glass].row:
                return "notebook-behind-glass"
        if track[target].costs_idol and not self.free_notebook and player.idols == 0:
            return "no-idol"
        return ""

    def offer(self, position: Position, moves: list[int]) -> None:
        resources = position.me.resources
        for move in self._steps_ahead(position):
            if covers(resources, self.price(position, move)) and not self._barrier(position, move):
                moves.append(move)

    def choose(self, position: Position, move: int) -> None:
        player = position.me
        price = self.price(position, move)
        if move >= mv.TEMPLE_TILE:
            stack = move - mv.TEMPLE_TILE
            points = take_temple_tile(position, stack)
            player.temple_tiles = with_sorted(player.temple_tiles, points)
            note(position, "temple-tile", where=TEMPLE_STACK_NAMES[stack], count=points)
            pay(position, price)
            return
        target = _target(move)
        by_glass = move < mv.NOTEBOOK
        space = position.rules.side.track[target]
        note(
            position,
            "research",
            what="glass" if by_glass else "notebook",
            where=TRACK_NAMES[target],
        )
        pay(position, price)
        if space.costs_idol and not self.free_notebook:
            player.idols -= 1
            note(position, "pay-idol")
        if by_glass:
            player.glass = target
        else:
            player.notebook = target
        position.push(Source("glass" if by_glass else "notebook", TRACK_NAMES[target]))
        if target == TEMPLE:
            _arrive(position)
            return
        row = position.rules.side.rows[space.row]
        reward = row.glass_reward if by_glass else row.notebook_reward
        if reward is not None:
            _hand_out(position, reward, target)

    def may_open(self, position: Position) -> bool:
        return any(not self._barrier(position, move) for move in self._steps_ahead(position))

    def explain(self, position: Position, move: int) -> Reason | None:
        if not mv.GLASS <= move < mv.ASSISTANT:
            return None
        if move in self._steps_ahead(position):
            obstacle = self._barrier(position, move) or CANNOT_AFFORD
            return refusal(position, obstacle, self.price(position, move))
        if self.free_notebook and not mv.NOTEBOOK <= move < mv.TEMPLE_TILE:
            return {"code": "notebook-only"}
        return {"code": "not-at-temple" if move >= mv.TEMPLE_TILE else "not-linked"}

    def label(self) -> str:
        return first_resource(self.discount)

    def details(self) -> dict[str, Any]:
        return {"discount": amount_data(self.discount), "free_notebook": self.free_notebook}


def _target(move: int) -> int:
    return move - (mv.GLASS if move < mv.NOTEBOOK else mv.NOTEBOOK) + 1


def _arrive(position: Position) -> None:
    position.arrivals = (*position.arrivals, position.seat)
    if position.temple_bonus:
        position.temple_seen_by |= 1 << position.seat
        position.revealed = True
        note(position, "look", where="temple")
        position.push(PickTempleBonus())


def _hand_out(position: Position, reward: Step, space: int) -> None:
    tiles = position.bonus_tiles[space]
    if not tiles:
        position.push(reward)
    elif isinstance(reward, Gain) and all(
        isinstance(position.rules.rewards[t], Gain) for t in tiles
    ):
        # Either order gives the same resources, so there is nothing to ask.
        position.push(TakeBonus(space))
        position.push(reward)
    else:
        position.push(RewardOrder(reward, space))


class RewardOrder(Decision):
    """Which comes first: the row's reward or the space's bonus tile."""

    kind = "reward-order"

    def __init__(self, reward: Step, space: int) -> None:
        self.reward = reward
        self.space = space

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(mv.CHOOSE + CHOICE_NAMES.index("reward"))
        moves.append(mv.CHOOSE + CHOICE_NAMES.index("bonus"))

    def choose(self, position: Position, move: int) -> None:
        bonus = TakeBonus(self.space)
        if CHOICE_NAMES[move - mv.CHOOSE] == "reward":
            tiles = position.bonus_tiles[self.space]
            waits = len(set(tiles)) == 1 and _needs_a_pause(position.rules.rewards[tiles[0]])
            position.push(SecondReward(bonus) if waits else bonus)
            position.push(self.reward)
        else:
            position.push(SecondReward(self.reward) if _needs_a_pause(self.reward) else self.reward)
            position.push(bonus)

    def parts(self) -> list[Step]:
        return [self.reward]

    def details(self) -> dict[str, Any]:
        return {"reward": self.reward.describe(), "space": TRACK_NAMES[self.space]}


def _needs_a_pause(effect: Step) -> bool:
    """A decision is a pause in itself, and any free action can as well follow plain resources."""
    return not effect.asks and not isinstance(effect, Gain)


class SecondReward(Offer):
    """Holds back the second of a reward and a bonus tile while the player has a free action."""

    kind = "second-reward"
    optional = False

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(mv.ACCEPT)

    def choose(self, position: Position, move: int) -> None:
        position.push(self.effect)


def _offer_tiles(tiles: Pile, moves: list[int]) -> None:
    for tile in tiles:
        if mv.BONUS + tile not in moves:
            moves.append(mv.BONUS + tile)


def _resolve_tile(position: Position, tile: int, space: int) -> None:
    note(position, "bonus", what=REWARD_NAMES[tile], where=TRACK_NAMES[space])
    resolve(position, position.rules.rewards[tile], "bonus", REWARD_NAMES[tile])


class TakeBonus(Decision):
    kind = "take-bonus"
    eager = True

    def __init__(self, space: int) -> None:
        self.space = space

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_tiles(position.bonus_tiles[self.space], moves)

    def choose(self, position: Position, move: int) -> None:
        tile = move - mv.BONUS
        position.set_bonus_tiles(self.space, without(position.bonus_tiles[self.space], tile))
        _resolve_tile(position, tile, self.space)

    def details(self) -> dict[str, Any]:
        return {"space": TRACK_NAMES[self.space]}


class PickTempleBonus(Decision):
    kind = "pick-temple-bonus"
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_tiles(position.temple_bonus, moves)

    def choose(self, position: Position, move: int) -> None:
        tile = move - mv.BONUS
        position.temple_bonus = without(position.temple_bonus, tile)
        _resolve_tile(position, tile, TEMPLE)

    def conceals(self, position: Position) -> bool:
        return len(position.temple_bonus) > 1
