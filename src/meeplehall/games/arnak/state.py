"""Lost Ruins of Arnak behind the common contract."""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.moves import MoveSpace
from meeplehall.core.observation import Row
from meeplehall.core.state import Reason, State
from meeplehall.core.upgrade import upgraded
from meeplehall.games.arnak.codec.as_setup import as_setup
from meeplehall.games.arnak.codec.load import load
from meeplehall.games.arnak.codec.save import save
from meeplehall.games.arnak.codec.upgrade import UPGRADES
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules import flow, scoring
from meeplehall.games.arnak.views import knowledge
from meeplehall.games.arnak.views.catalogue import catalogue
from meeplehall.games.arnak.views.observation import observe
from meeplehall.games.arnak.views.previews import previews, proposal
from meeplehall.games.arnak.views.text_board import text_board
from meeplehall.games.arnak.views.view import options_view, own_view, show_frames, view


class ArnakState(State):
    def __init__(self, position: Position, legal: list[int]) -> None:
        self.position = position
        self._moves = legal

    @property
    def game(self) -> str:
        return "arnak"

    @property
    def players(self) -> int:
        return len(self.position.players)

    @property
    def options(self) -> dict[str, Any]:
        return options_view(self.position)

    @property
    def to_move(self) -> int | None:
        return self.position.seat if self.position.stack else None

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def round(self) -> int:
        return self.position.round

    def clone(self) -> "ArnakState":
        return ArnakState(self.position.clone(), self._moves)

    def scores(self) -> list[int]:
        return [sum(sheet.values()) for sheet in scoring.score_sheets(self.position)]

    def score_breakdown(self) -> list[dict[str, int]]:
        return scoring.score_sheets(self.position)

    def winners(self) -> list[int]:
        return [] if self.position.stack else scoring.winners(self.position)

    def full_view(self) -> dict[str, Any]:
        return view(self.position, None, everything=True)

    def proposal(self) -> list[int]:
        return proposal(self.position)

    def previews(self) -> dict[str, Any]:
        return previews(self.position, self._moves)

    def catalogue(self) -> dict[str, Any]:
        return catalogue(self.position.options)

    def as_setup(self) -> dict[str, Any] | None:
        return as_setup(self.position)

    def _move_space(self) -> MoveSpace:
        return self.position.rules.moves.space

    def _legal(self) -> list[int]:
        return self._moves

    def _play(self, move: int, events: list[Event] | None) -> bool:
        position = self.position
        position.events = events
        position.revealed = False
        told = 0 if events is None else len(events)
        self._moves = flow.play(position, move)
        position.events = None
        if events is not None:
            show_frames(events, told)
        return position.revealed

    def _explain(self, move: int) -> Reason:
        return flow.explain(self.position, self.position.decode(move))

    def _view(self, seat: int | None) -> dict[str, Any]:
        return view(self.position, seat)

    def _own_view(self, seat: int) -> dict[str, Any]:
        return own_view(self.position, seat)

    def _memory(self, seat: int) -> dict[str, Any]:
        return knowledge.memory(self.position, seat)

    def _resample(self, seat: int, rng: Rng) -> "ArnakState":
        position = knowledge.resample(self.position, seat, rng)
        return ArnakState(
            position, self._moves if seat == position.seat else flow.legal_moves(position)
        )

    def _observe(self, seat: int, row: Row) -> None:
        observe(self.position, seat, row)

    def _render(self, view: dict[str, Any]) -> str:
        return text_board(view)

    def _save(self) -> dict[str, Any]:
        return save(self.position)

    @classmethod
    def _load(cls, saved: Field, trusted: bool) -> "ArnakState":
        position = load(upgraded(saved, UPGRADES), trusted)
        if position.stack and not flow.has_a_move(position):
            # Earlier rules stopped here to ask something that the present ones do not.
            return ArnakState(position, flow.settle(position))
        return ArnakState(position, flow.legal_moves(position))


def position_of(state: State) -> Position:
    """For this game's bots, coach and puzzles, which are handed any `State`."""
    assert isinstance(state, ArnakState)
    return state.position
