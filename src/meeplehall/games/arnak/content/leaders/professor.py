"""The Professor: an archive of artifacts for sale to him alone, and a suitcase to pay from."""

from typing import Any, ClassVar, Final

from meeplehall.core.fields import Field
from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import leader_board
from meeplehall.games.arnak.model.components import ARTIFACT, SlotEffect
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE, Names
from meeplehall.games.arnak.model.piles import Pile, replaced, without
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Market, Position
from meeplehall.games.arnak.model.reader import Reader, read_amount
from meeplehall.games.arnak.model.resources import (
    COIN,
    COMPASS,
    TABLET,
    amount_data,
    count_of,
    reduced,
)
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import CAR, SHIP
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Choice, Gain, Seq, Upgrade
from meeplehall.games.arnak.rules.effects.branches import AtLeast
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET
from meeplehall.games.arnak.rules.leader import Leader

_ARCHIVE_SIZE: Final = 3
_PACKED: Final[list[str]] = ["compasses", "tablets"]
# Far more than one game brings.
_MOST_PACKED: Final = 200

_SWAP: Final = Verb("swap", "card")


class Professor(Leader):
    def __init__(self) -> None:
        self.archive: Pile = ()
        self.restocked = False
        self.suitcase = 0

    def clone(self) -> "Professor":
        twin = Professor()
        twin.archive = self.archive
        twin.restocked = self.restocked
        twin.suitcase = self.suitcase
        return twin

    def printed(self) -> dict[str, Any]:
        return {"archive_size": _ARCHIVE_SIZE}

    def show(self, names: Names) -> dict[str, Any]:
        packed = amount_data(self.suitcase)
        return {
            "archive": [names.cards[card] for card in self.archive],
            "restocked": self.restocked,
            "suitcase": {name: packed.get(name, 0) for name in _PACKED},
        }

    def load(self, saved: Field, names: Names) -> None:
        self.archive = tuple(names.pieces(saved["archive"], "card", _ARCHIVE_SIZE))
        self.restocked = saved["restocked"].flag()
        saved["suitcase"].names(_PACKED)
        self.suitcase = read_amount(saved["suitcase"], _MOST_PACKED)

    def numbers(self) -> list[int]:
        return [int(self.restocked), count_of(self.suitcase, 1), count_of(self.suitcase, 2)]

    def holds(self, kind: str) -> list[int]:
        return list(self.archive) if kind == "card" else []

    def fault(self, position: Position, owner: Player) -> str:
        if any(position.rules.cards[card].kind != ARTIFACT for card in self.archive):
            return "the archive holds only artifacts"
        return ""

    def set_up(self, position: Position) -> None:
        if not self.archive and not self.restocked:
            self._stock(position)

    def _stock(self, position: Position) -> None:
        market = position.artifacts
        left = max(len(market.deck) - _ARCHIVE_SIZE, 0)
        self.archive = market.deck[left:][::-1]
        position.artifacts = Market(market.row, market.deck[:left], False)
        for card in self.archive:
            position.revealed = True
            note(position, "archive", card=card)

    def pack(self, position: Position, amount: int) -> None:
        self.suitcase += amount
        note(position, "pack", amount=amount)

    def artifacts_for_sale(self) -> Pile:
        return self.archive

    def sell(self, position: Position, card: int) -> None:
        self.archive = without(self.archive, card)
        note(position, "from-archive", card=card)
        if not self.archive and not self.restocked:
            self.restocked = True
            self.pack(position, COMPASS)
            self._stock(position)

    def savings(self) -> int:
        return self.suitcase

    def spend_savings(self, position: Position, price: int) -> int:
        """The suitcase pays first: whatever it could pay for later, the rest can too."""
        left = reduced(price, self.suitcase)
        if left != price:
            self.suitcase -= price - left
            note(position, "unpack", amount=price - left)
        return left


def _professor(position: Position) -> Professor:
    professor = position.me.pieces
    assert isinstance(professor, Professor)
    return professor


class Pack(Effect):
    """Gain resources into the suitcase."""

    kind: ClassVar = "pack"

    def __init__(self, amount: int) -> None:
        self.amount = amount

    def run(self, position: Position) -> None:
        _professor(position).pack(position, self.amount)

    def label(self) -> str:
        return "suitcase-both" if len(amount_data(self.amount)) > 1 else "suitcase"

    def details(self) -> dict[str, Any]:
        return {"amount": amount_data(self.amount)}

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Professor)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        saved.field["amount"].names(_PACKED)
        return Pack(saved.amount("amount"))


class SwapArchive(Decision):
    """Pick the artifact that leaves the archive."""

    kind: ClassVar = "swap-archive"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if any(card != NONE for card in position.artifacts.row):
            for card in _professor(position).archive:
                moves.append(position.move(_SWAP, card))

    def choose(self, position: Position, move: Move) -> None:
        position.push(SwapArchiveFor(position.rules.cards[move.target].name))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is _SWAP else None

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Professor)


class SwapArchiveFor(Decision):
    kind: ClassVar = "swap-archive-for"
    nests = False
    allows_free_actions = False

    def __init__(self, card: str) -> None:
        self.card = card

    def _leaving(self, position: Position) -> int:
        return position.rules.names.number("card", self.card)

    def offer(self, position: Position, moves: list[int]) -> None:
        for card in position.artifacts.row:
            if card != NONE:
                moves.append(position.move(_SWAP, card))

    def choose(self, position: Position, move: Move) -> None:
        professor, market = _professor(position), position.artifacts
        leaving, coming = self._leaving(position), move.target
        professor.archive = replaced(professor.archive, professor.archive.index(leaving), coming)
        row = replaced(market.row, market.row.index(coming), leaving)
        position.artifacts = Market(row, market.deck, market.top_shown)
        note(position, "archive-swap", card=coming, what=self.card)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is _SWAP else None

    def details(self) -> dict[str, Any]:
        return {"card": self.card}

    def fits(self, position: Position) -> bool:
        professor = position.me.pieces
        is_his = isinstance(professor, Professor) and self._leaving(position) in professor.archive
        return is_his and self is position.stack[-1]

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return SwapArchiveFor(saved.name("card", "card"))


_LINGUISTICS: Final = Choice(
    Gain(COIN),
    AtLeast(1, "artifact", Pack(COMPASS)),
    AtLeast(2, "artifact", Pack(COMPASS + TABLET)),
)

PROFESSOR: Final = Manifest(
    "professor",
    format=2,
    cards=[
        starting("preservation", SHIP, Choice(Gain(COMPASS), Upgrade())),
        starting("arnakology", CAR, Seq(Gain(COMPASS), SwapArchive())),
        starting("linguistics", CAR, _LINGUISTICS),
    ],
    boards=[
        leader_board(
            "professor",
            "funding-ship preservation arnakology linguistics",
            Professor,
            [SlotEffect("professor", Seq(Gain(COIN), Upgrade(), Pack(COMPASS)), blue=True)],
            round_start={2: Pack(COMPASS), 3: Pack(TABLET), 4: Pack(COMPASS), 5: Pack(TABLET)},
        )
    ],
    step_modules=modules_in("content.leaders", "professor"),
    verbs=[_SWAP],
    choices=["upgrade", "suitcase", "suitcase-both"],
    unverified={"blue_effects": ["professor"]},
)
