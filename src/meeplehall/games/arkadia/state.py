"""Arkadia behind the contract that every game keeps."""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.moves import MoveSpace
from meeplehall.core.observation import Row
from meeplehall.core.state import Reason, State
from meeplehall.core.upgrade import upgraded
from meeplehall.games.arkadia.codec.as_setup import as_setup
from meeplehall.games.arkadia.codec.load import load
from meeplehall.games.arkadia.codec.save import save
from meeplehall.games.arkadia.codec.upgrade import UPGRADES
from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.rules.legal import legal_moves
from meeplehall.games.arkadia.rules.reasons import explain
from meeplehall.games.arkadia.rules.turn import play
from meeplehall.games.arkadia.views.catalogue import catalogue
from meeplehall.games.arkadia.views.knowledge import memory, resample
from meeplehall.games.arkadia.views.observation import observe
from meeplehall.games.arkadia.views.previews import brief_previews, preview, previews
from meeplehall.games.arkadia.views.text_board import text_board
from meeplehall.games.arkadia.views.view import own_view, score_sheet, view


class ArkadiaState(State):
    def __init__(self, position: Position) -> None:
        self.position = position
        self._known_moves: list[int] | None = None

    @property
    def game(self) -> str:
        return "arkadia"

    @property
    def players(self) -> int:
        return len(self.position.seats)

    @property
    def options(self) -> dict[str, Any]:
        return self.position.rules.options.copy()

    @property
    def to_move(self) -> int | None:
        return self.position.mover if self.position.pending else None

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def move_count(self) -> int:
        return self.position.rules.layout.moves.count

    def clone(self) -> "ArkadiaState":
        other = ArkadiaState(self.position.clone())
        other._known_moves = self._known_moves
        return other

    def scores(self) -> list[int]:
        return self.position.scores()

    def score_breakdown(self) -> list[dict[str, int]]:
        return [score_sheet(seat, self.position.castle.prices) for seat in self.position.seats]

    def winners(self) -> list[int]:
        return self.position.winners()

    def full_view(self) -> dict[str, Any]:
        return view(self.position, None, everything=True)

    def previews(self) -> dict[str, Any]:
        return previews(self.position, self._legal())

    def brief_previews(self) -> dict[str, Any]:
        return brief_previews(self.position, self._legal())

    def catalogue(self) -> dict[str, Any]:
        return catalogue(self.position.rules.layout, self.position.rules.options["layout"])

    def as_setup(self) -> dict[str, Any] | None:
        return as_setup(self.position)

    def _move_space(self) -> MoveSpace:
        return self.position.rules.layout.moves.space()

    def _legal(self) -> list[int]:
        moves = self._known_moves
        if moves is None:
            moves = self._known_moves = legal_moves(self.position)
        return moves

    def _play(self, move: int, events: list[Event] | None) -> bool:
        self._known_moves = None
        return play(self.position, move, events)

    def _explain(self, move: int) -> Reason:
        return explain(self.position, move)

    def _view(self, seat: int | None) -> dict[str, Any]:
        return view(self.position, seat)

    def _own_view(self, seat: int) -> dict[str, Any]:
        return own_view(self.position, seat)

    def _preview(self, move: int) -> dict[str, Any] | None:
        return preview(self.position, move)

    def _memory(self, seat: int) -> dict[str, Any]:
        return memory(self.position)

    def _resample(self, seat: int, rng: Rng) -> "ArkadiaState":
        return ArkadiaState(resample(self.position, seat, rng))

    def _observe(self, seat: int, row: Row) -> None:
        observe(self.position, seat, row)

    def _render(self, view: dict[str, Any]) -> str:
        return text_board(view)

    def _save(self) -> dict[str, Any]:
        return save(self.position)

    @classmethod
    def _load(cls, saved: Field, trusted: bool) -> "ArkadiaState":
        return ArkadiaState(load(upgraded(saved, UPGRADES), trusted))


def position_of(state: State) -> Position:
    """For this game's bots, coach and puzzles, which are handed any `State`."""
    assert isinstance(state, ArkadiaState)
    return state.position
