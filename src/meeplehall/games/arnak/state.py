"""Lost Ruins of Arnak behind the common contract."""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.moves import MoveSpace
from meeplehall.core.state import Reason, State
from meeplehall.games.arnak.codec.load import load
from meeplehall.games.arnak.codec.save import save
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.rules import flow, scoring
from meeplehall.games.arnak.rules.move_names import MOVE_SPACE
from meeplehall.games.arnak.views import knowledge
from meeplehall.games.arnak.views import previews as advice
from meeplehall.games.arnak.views.observation import observe
from meeplehall.games.arnak.views.view import options_view, seat_view


class ArnakState(State):
    def __init__(self, table: Table, legal: list[int]) -> None:
        self.table = table
        self._moves = legal

    @property
    def game(self) -> str:
        return "arnak"

    @property
    def players(self) -> int:
        return len(self.table.players)

    @property
    def options(self) -> dict[str, Any]:
        return options_view(self.table)

    @property
    def to_move(self) -> int | None:
        return self.table.seat if self.table.stack else None

    @property
    def turn(self) -> int:
        return self.table.turn

    def clone(self) -> "ArnakState":
        return ArnakState(self.table.clone(), self._moves)

    def scores(self) -> list[int]:
        return [sum(sheet.values()) for sheet in scoring.score_sheets(self.table)]

    def score_breakdown(self) -> list[dict[str, int]]:
        return scoring.score_sheets(self.table)

    def winners(self) -> list[int]:
        return [] if self.table.stack else scoring.winners(self.table)

    def full_view(self) -> dict[str, Any]:
        return seat_view(self.table, None, show_all=True)

    def proposal(self) -> list[int]:
        return advice.propose_payment(self.table)

    def previews(self) -> dict[str, Any]:
        return advice.previews(self.table, self._moves)

    def _move_space(self) -> MoveSpace:
        return MOVE_SPACE

    def _legal(self) -> list[int]:
        return self._moves

    def _play(self, move: int, events: list[Event] | None) -> bool:
        table = self.table
        table.events = events
        table.revealed = False
        self._moves = flow.play(table, move)
        table.events = None
        return table.revealed

    def _explain(self, move: int) -> Reason:
        return flow.explain(self.table, move)

    def _view(self, seat: int | None) -> dict[str, Any]:
        return seat_view(self.table, seat)

    def _memory(self, seat: int) -> dict[str, Any]:
        return knowledge.memory(self.table, seat)

    def _resample(self, seat: int, rng: Rng) -> "ArnakState":
        table = knowledge.resample(self.table, seat, rng)
        return ArnakState(table, self._moves if seat == table.seat else flow.current_moves(table))

    def _observation(self, seat: int) -> list[int]:
        return observe(self.table, seat)

    def _save(self) -> dict[str, Any]:
        return save(self.table)

    @classmethod
    def _load(cls, saved: Field) -> "ArnakState":
        table = load(saved)
        return ArnakState(table, flow.current_moves(table))
