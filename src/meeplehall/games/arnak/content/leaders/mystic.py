"""The Mystic: he takes a Fear every round, and spends the Fear that he exiles on rituals."""

from typing import Any, ClassVar, Final

from meeplehall.core.fields import Field
from meeplehall.core.integers import among
from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import AsMainAction, leader_board
from meeplehall.games.arnak.content.leaders.foresight import Foresee, Seer
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import (
    ARTIFACT,
    FEAR,
    FEAR_CARDS,
    ROUNDS,
    Card,
    Slot,
    SlotEffect,
)
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import Names
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import CAR, SHIP
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import (
    Choice,
    Gain,
    Offer,
    Seq,
    choice_move,
    label_of,
    resolve,
)
from meeplehall.games.arnak.rules.effects.branches import Once
from meeplehall.games.arnak.rules.effects.deck import Draw, Exile
from meeplehall.games.arnak.rules.effects.guardians import OvercomeFree
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import can_spare_a_card

_LEAST: Final = 2
# By the Fear that each costs, from the least.
_RITUALS: Final[list[Step]] = [Gain(COIN + COMPASS), Buy(ARTIFACT, 3), OvercomeFree()]
_TOO_LITTLE_FEAR: Final = "too-little-fear"
# Far more than one game brings.
_MOST_TILES: Final = 1500
# By the size of the pile, for bots: a little less than its rituals would bring.
_WORTH: Final[list[int]] = [0, COIN, COIN + COMPASS, 2 * COMPASS, 3 * COMPASS]

_RITUAL: Final = Verb("ritual", ["0", "1", "2", "3", "4"], start=_LEAST)


class Mystic(Seer):
    def __init__(self) -> None:
        super().__init__()
        # The ritual pile: Fear cards, and fear tiles.
        self.cards = 0
        self.tiles = 0

    def clone(self) -> "Mystic":
        twin = Mystic()
        twin.foresight = self.foresight
        twin.cards = self.cards
        twin.tiles = self.tiles
        return twin

    def printed(self) -> dict[str, Any]:
        return {
            "rituals": [
                {"fear": _LEAST + index, "effect": effect.describe()}
                for index, effect in enumerate(_RITUALS)
            ]
        }

    def show(self, names: Names) -> dict[str, Any]:
        return {"ritual_cards": self.cards, "ritual_tiles": self.tiles, "foresight": self.foresight}

    def load(self, saved: Field, names: Names) -> None:
        self.cards = saved["ritual_cards"].integer(0, FEAR_CARDS)
        self.tiles = saved["ritual_tiles"].integer(0, _MOST_TILES)
        self.foresight = saved["foresight"].flag()

    def numbers(self) -> list[int]:
        return [self.pile(), int(self.foresight)]

    def holds(self, kind: str) -> list[int]:
        return [FEAR] * self.cards if kind == "card" else []

    def reserves(self) -> int:
        return _WORTH[min(self.pile(), len(_WORTH) - 1)]

    def pile(self) -> int:
        return self.cards + self.tiles

    def keep_exiled_fear(self, position: Position, is_tile: bool) -> bool:
        if is_tile:
            self.tiles += 1
        else:
            self.cards += 1
        note(position, "ritual-pile", count=self.pile())
        return True

    def pay_fear(self, position: Position, count: int) -> None:
        """Cards go first, back to the supply that his next Fear comes from."""
        cards = min(count, self.cards)
        self.cards -= cards
        self.tiles -= count - cards
        position.fear_supply += cards

    def idol_effect(self, effect: Step) -> Step:
        has_choice = self.take_foresight() and not isinstance(effect, Exile)
        return ExileInstead(effect) if has_choice else effect


def _mystic(position: Position) -> Mystic:
    mystic = position.me.pieces
    assert isinstance(mystic, Mystic)
    return mystic


class FearToHand(Effect):
    """With the supply empty he gets nothing, not even a fear tile."""

    kind: ClassVar = "fear-to-hand"

    def run(self, position: Position) -> None:
        if position.fear_supply > 0:
            position.fear_supply -= 1
            position.me.hidden.add_to_hand(FEAR)
            note(position, "fear-to-hand")


class Ritual(Decision):
    kind: ClassVar = "ritual"
    moves_a_piece = True

    def obstacle(self, position: Position) -> str:
        return "" if _mystic(position).pile() >= _LEAST else _TOO_LITTLE_FEAR

    def offer(self, position: Position, moves: list[int]) -> None:
        for fear in range(_LEAST, min(_mystic(position).pile() + 1, _LEAST + len(_RITUALS))):
            moves.append(position.move(_RITUAL, fear))

    def choose(self, position: Position, move: Move) -> None:
        _mystic(position).pay_fear(position, move.target)
        note(position, "ritual", count=move.target)
        resolve(position, _RITUALS[move.target - _LEAST], "board", "mystic")

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": _TOO_LITTLE_FEAR} if move.verb is _RITUAL else None

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Mystic)


def _offer_fear(position: Position, moves: list[int]) -> None:
    player = position.me
    if player.fear_tiles > 0:
        moves.append(position.move(verbs.EXILE_FEAR_TILE))
    if player.hidden.holds(FEAR) and can_spare_a_card(position):
        moves.append(position.move(verbs.EXILE_FROM_HAND, FEAR))
    if among(FEAR, player.play_area):
        moves.append(position.move(verbs.EXILE_FROM_PLAY, FEAR))


def _can_exile_fear(position: Position) -> bool:
    moves: list[int] = []
    _offer_fear(position, moves)
    return len(moves) > 0


class ExileThenRitual(Effect):
    """Open to him if the pile will pay for a ritual after the exile, which then must see to it."""

    kind: ClassVar = "exile-then-ritual"
    moves_a_piece = True

    def is_opened_by_fear(self, position: Position) -> bool:
        return _mystic(position).pile() + 1 >= _LEAST

    def obstacle(self, position: Position) -> str:
        reached = _mystic(position).pile() + int(_can_exile_fear(position))
        return "" if reached >= _LEAST else _TOO_LITTLE_FEAR

    def run(self, position: Position) -> None:
        position.push(Ritual())
        position.push(Exile() if _mystic(position).pile() >= _LEAST else ExileFear())

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Mystic)


class ExileFear(Exile):
    kind: ClassVar = "exile-fear"
    optional = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_fear(position, moves)

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.hand) > 0

    def is_payable(self, position: Position) -> bool:
        return _can_exile_fear(position)

    def explain(self, position: Position, move: Move) -> Reason | None:
        is_card = move.verb is verbs.EXILE_FROM_HAND or move.verb is verbs.EXILE_FROM_PLAY
        if is_card and move.target != FEAR:
            return {"code": "fear-only"}
        return super().explain(position, move)


class ExileInstead(Offer):
    """An idol's effect, or an exile in its place."""

    kind: ClassVar = "exile-instead"
    optional = False

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(choice_move(position, "reward"))
        moves.append(choice_move(position, "exile"))

    def choose(self, position: Position, move: Move) -> None:
        if label_of(position, move) == "reward":
            position.push(self.effect)
        else:
            note(position, "exile-instead")
            position.push(Exile())


def _or_ritual(name: str, travel: int, free: list[Step]) -> Card:
    return starting(name, travel, Choice(*free, AsMainAction(Once(name, Ritual()))))


MYSTIC: Final = Manifest(
    "mystic",
    format=2,
    cards=[
        _or_ritual("divine-guidance", CAR, [Gain(COMPASS), Exile()]),
        _or_ritual("meditation", SHIP, [Gain(COIN), Exile()]),
        _or_ritual("worldly-goods", CAR, [Gain(COIN), Draw(1)]),
        _or_ritual("blindsight", SHIP, [Seq(Gain(COMPASS), Foresee("idol"))]),
    ],
    boards=[
        leader_board(
            "mystic",
            "divine-guidance meditation worldly-goods blindsight",
            Mystic,
            [
                SlotEffect("mystic", Seq(Exile(), Gain(ARROWHEAD)), blue=True),
                SlotEffect("ritual", ExileThenRitual(), blue=True, main_action=True),
            ],
            slots=[
                Slot(1, gives_fear=True),
                Slot(2),
                Slot(2, blue=True, gives_fear=True),
                Slot(3, blue=True),
                Slot(4, blue=True),
            ],
            round_start={number + 1: FearToHand() for number in range(ROUNDS)},
        )
    ],
    step_modules=modules_in("content.leaders", "mystic"),
    verbs=[_RITUAL],
    choices=["draw", "ritual"],
    unverified={"blue_effects": ["ritual"], "slots": ["mystic"]},
)
