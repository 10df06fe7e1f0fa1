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
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.resources import amount_data, covers, first_resource, reduced
from meeplehall.games.arnak.model.step import Decision, Source, Step
from meeplehall.games.arnak.rules.effects.basic import Gain, Offer, resolve
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, pay, refusal


def take_temple_tile(table: Table, stack: int) -> int:
    """Remove a tile from that stack and return its points."""
    table.temple_stacks = replaced(table.temple_stacks, stack, table.temple_stacks[stack] - 1)
    return TEMPLE_STACK_POINTS[stack]


class Research(Decision):
    """Research with a discount or, with `free_notebook`, move the notebook at no cost."""

    kind = "research"
    optional = True

    def __init__(self, discount: int = 0, free_notebook: bool = False) -> None:
        self.discount = discount
        self.free_notebook = free_notebook

    def price(self, table: Table, move: int) -> int:
        side = table.box.side
        if self.free_notebook:
            return 0
        if move >= mv.TEMPLE_TILE:
            return reduced(side.temple_costs[move - mv.TEMPLE_TILE], self.discount)
        return reduced(side.track[_target(move)].cost, self.discount)

    def _steps_ahead(self, table: Table) -> list[int]:
        """The moves that the track's links allow, whatever else is in the way."""
        player = table.me
        track = table.box.side.track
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

    def _barrier(self, table: Table, move: int) -> str:
        """What stands in the way of a linked move that no free action can mend."""
        if move >= mv.TEMPLE_TILE:
            return "" if table.temple_stacks[move - mv.TEMPLE_TILE] > 0 else "stack-empty"
        player = table.me
        track = table.box.side.track
        target = _target(move)
        if move >= mv.NOTEBOOK:
            if target == TEMPLE:
                return "notebook-not-in-temple"
            if track[target].row > track[player.glass].row:
                return "notebook-behind-glass"
        if track[target].costs_idol and not self.free_notebook and player.idols == 0:
            return "no-idol"
        return ""

    def offer(self, table: Table, moves: list[int]) -> None:
        resources = table.me.resources
        for move in self._steps_ahead(table):
            if covers(resources, self.price(table, move)) and not self._barrier(table, move):
                moves.append(move)

    def choose(self, table: Table, move: int) -> None:
        player = table.me
        price = self.price(table, move)
        if move >= mv.TEMPLE_TILE:
            stack = move - mv.TEMPLE_TILE
            points = take_temple_tile(table, stack)
            player.temple_tiles = with_sorted(player.temple_tiles, points)
            note(table, "temple-tile", where=TEMPLE_STACK_NAMES[stack], count=points)
            pay(table, price)
            return
        target = _target(move)
        by_glass = move < mv.NOTEBOOK
        space = table.box.side.track[target]
        note(table, "research", what="glass" if by_glass else "notebook", where=TRACK_NAMES[target])
        pay(table, price)
        if space.costs_idol and not self.free_notebook:
            player.idols -= 1
            note(table, "pay-idol")
        if by_glass:
            player.glass = target
        else:
            player.notebook = target
        table.push(Source("glass" if by_glass else "notebook", TRACK_NAMES[target]))
        if target == TEMPLE:
            _arrive(table)
            return
        row = table.box.side.rows[space.row]
        reward = row.glass_reward if by_glass else row.notebook_reward
        if reward is not None:
            _hand_out(table, reward, target)

    def may_open(self, table: Table) -> bool:
        return any(not self._barrier(table, move) for move in self._steps_ahead(table))

    def explain(self, table: Table, move: int) -> Reason | None:
        if not mv.GLASS <= move < mv.ASSISTANT:
            return None
        if move in self._steps_ahead(table):
            obstacle = self._barrier(table, move) or CANNOT_AFFORD
            return refusal(table, obstacle, self.price(table, move))
        if self.free_notebook and not mv.NOTEBOOK <= move < mv.TEMPLE_TILE:
            return {"code": "notebook-only"}
        return {"code": "not-at-temple" if move >= mv.TEMPLE_TILE else "not-linked"}

    def label(self) -> str:
        return first_resource(self.discount)

    def details(self) -> dict[str, Any]:
        return {"discount": amount_data(self.discount), "free_notebook": self.free_notebook}


def _target(move: int) -> int:
    return move - (mv.GLASS if move < mv.NOTEBOOK else mv.NOTEBOOK) + 1


def _arrive(table: Table) -> None:
    table.arrivals = (*table.arrivals, table.seat)
    if table.temple_bonus:
        table.temple_seen_by |= 1 << table.seat
        table.revealed = True
        note(table, "look", where="temple")
        table.push(PickTempleBonus())


def _hand_out(table: Table, reward: Step, space: int) -> None:
    tiles = table.bonus_tiles[space]
    if not tiles:
        table.push(reward)
    elif isinstance(reward, Gain) and all(isinstance(table.box.rewards[t], Gain) for t in tiles):
        # Either order gives the same resources, so there is nothing to ask.
        table.push(TakeBonus(space))
        table.push(reward)
    else:
        table.push(RewardOrder(reward, space))


class RewardOrder(Decision):
    """Which comes first: the row's reward or the space's bonus tile."""

    kind = "reward-order"

    def __init__(self, reward: Step, space: int) -> None:
        self.reward = reward
        self.space = space

    def offer(self, table: Table, moves: list[int]) -> None:
        moves.append(mv.CHOOSE + CHOICE_NAMES.index("reward"))
        moves.append(mv.CHOOSE + CHOICE_NAMES.index("bonus"))

    def choose(self, table: Table, move: int) -> None:
        bonus = TakeBonus(self.space)
        if CHOICE_NAMES[move - mv.CHOOSE] == "reward":
            tiles = table.bonus_tiles[self.space]
            waits = len(set(tiles)) == 1 and _needs_a_pause(table.box.rewards[tiles[0]])
            table.push(SecondReward(bonus) if waits else bonus)
            table.push(self.reward)
        else:
            table.push(SecondReward(self.reward) if _needs_a_pause(self.reward) else self.reward)
            table.push(bonus)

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

    def offer(self, table: Table, moves: list[int]) -> None:
        moves.append(mv.ACCEPT)

    def choose(self, table: Table, move: int) -> None:
        table.push(self.effect)


def _offer_tiles(tiles: Pile, moves: list[int]) -> None:
    for tile in tiles:
        if mv.BONUS + tile not in moves:
            moves.append(mv.BONUS + tile)


def _resolve_tile(table: Table, tile: int, space: int) -> None:
    note(table, "bonus", what=REWARD_NAMES[tile], where=TRACK_NAMES[space])
    resolve(table, table.box.rewards[tile], "bonus", REWARD_NAMES[tile])


class TakeBonus(Decision):
    kind = "take-bonus"
    eager = True

    def __init__(self, space: int) -> None:
        self.space = space

    def offer(self, table: Table, moves: list[int]) -> None:
        _offer_tiles(table.bonus_tiles[self.space], moves)

    def choose(self, table: Table, move: int) -> None:
        tile = move - mv.BONUS
        table.set_bonus_tiles(self.space, without(table.bonus_tiles[self.space], tile))
        _resolve_tile(table, tile, self.space)

    def details(self) -> dict[str, Any]:
        return {"space": TRACK_NAMES[self.space]}


class PickTempleBonus(Decision):
    kind = "pick-temple-bonus"
    allows_free_actions = False

    def offer(self, table: Table, moves: list[int]) -> None:
        _offer_tiles(table.temple_bonus, moves)

    def choose(self, table: Table, move: int) -> None:
        tile = move - mv.BONUS
        table.temple_bonus = without(table.temple_bonus, tile)
        _resolve_tile(table, tile, TEMPLE)

    def conceals(self, table: Table) -> bool:
        return len(table.temple_bonus) > 1
