"""What a token gets on the research space that it reaches."""

from typing import Any, ClassVar

from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import top_down
from meeplehall.games.arnak.model.piles import Pile, has, without
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import TEMPLE, TrackSpace
from meeplehall.games.arnak.rules.effect import Decision
from meeplehall.games.arnak.rules.effects.basic import Gain, Offer, choice_move, label_of
from meeplehall.games.arnak.rules.effects.bonus_stacks import (
    AtTrackSpace,
    LookAtBonus,
    offer_tiles,
    resolve_tile,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.lairs import is_guarded_row, show_track_guardian


def arrive(position: Position, by_glass: bool, target: int) -> None:
    """Move the token, whose bridge is paid for."""
    space = position.rules.track.spaces[target]
    if by_glass:
        position.me.glass = target
        if is_guarded_row(position, target):
            show_track_guardian(position)
    else:
        position.me.notebook = target
    if target == TEMPLE:
        _enter_temple(position)
        return
    reward = space.rewards.glass_reward if by_glass else space.rewards.notebook_reward
    if reward is not None:
        _hand_out(position, reward, space, position.bonus_tiles[target])


def _enter_temple(position: Position) -> None:
    position.arrivals = (*position.arrivals, position.seat)
    if position.temple_bonus:
        position.temple_seen_by |= 1 << position.seat
        position.revealed = True
        note(position, "look", where="temple")
        position.push(PickTempleBonus())


def _hand_out(position: Position, reward: Step, space: TrackSpace, tiles: Pile) -> None:
    rewards = position.rules.rewards
    if not tiles:
        position.push(reward)
    elif isinstance(reward, Gain) and space.bonus_face_down:
        # Whatever the tile turns out to be, it does no harm to have the resources first.
        position.push(LookAtBonus(space.name))
        position.push(reward)
    elif isinstance(reward, Gain) and all(isinstance(rewards[t].effect, Gain) for t in tiles):
        # Either order gives the same resources, so there is nothing to ask.
        position.push(TakeBonus(space.name))
        position.push(reward)
    else:
        position.push(RewardOrder(space.name, reward))


class RewardOrder(AtTrackSpace):
    """Which comes first: the row's reward or the space's bonus tile."""

    kind: ClassVar = "reward-order"
    nests = False
    moves_a_piece = True
    asks = True

    def __init__(self, space: str, reward: Step) -> None:
        super().__init__(space)
        self.reward = reward

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(choice_move(position, "reward"))
        moves.append(choice_move(position, "bonus"))

    def choose(self, position: Position, move: Move) -> None:
        is_hidden = self.is_face_down(position)
        bonus: Step = LookAtBonus(self.space) if is_hidden else TakeBonus(self.space)
        if label_of(position, move) == "reward":
            tiles, rewards = self.tiles(position), position.rules.rewards
            waits = is_hidden or (len(set(tiles)) == 1 and _needs_a_pause(rewards[tiles[0]].effect))
            position.push(SecondReward(bonus) if waits else bonus)
            position.push(self.reward)
        else:
            position.push(SecondReward(self.reward) if _needs_a_pause(self.reward) else self.reward)
            position.push(bonus)

    def parts(self) -> list[Step]:
        return [self.reward]

    def details(self) -> dict[str, Any]:
        return {"reward": self.reward.describe(), "space": self.space}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return RewardOrder(saved.name("space", "research space"), saved.step("reward"))


def _needs_a_pause(effect: Step) -> bool:
    """A decision is a pause in itself, and any free action can as well follow plain resources."""
    return not effect.asks and not isinstance(effect, Gain)


class SecondReward(Offer):
    """Holds back the second of a reward and a bonus tile while the player has a free action."""

    kind: ClassVar = "second-reward"
    optional = False

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(position.move(verbs.ACCEPT))

    def choose(self, position: Position, move: Move) -> None:
        position.push(self.effect)


class TakeBonus(AtTrackSpace):
    kind: ClassVar = "take-bonus"
    asks = True
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_tiles(position, self.tiles(position), moves)

    def choose(self, position: Position, move: Move) -> None:
        self.take_tile(position, move.target)

    def fits(self, position: Position) -> bool:
        return not self.is_face_down(position)


class PickTempleBonus(Decision):
    kind: ClassVar = "pick-temple-bonus"
    nests = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_tiles(position, position.temple_bonus, moves)

    def choose(self, position: Position, move: Move) -> None:
        position.temple_bonus = without(position.temple_bonus, move.target)
        resolve_tile(position, move.target, "temple")

    def conceals(self, position: Position) -> bool:
        return len(position.temple_bonus) > 1

    def looking_at(self, position: Position) -> list[str]:
        return top_down(position.rules.names.rewards, position.temple_bonus)

    def fits(self, position: Position) -> bool:
        return has(position.temple_seen_by, position.seat)
