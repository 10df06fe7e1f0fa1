"""The contract that every game's state keeps."""

import json
from typing import Any, Final, SupportsIndex

from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadSavedState, BadSeat, IllegalMove
from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.integers import as_int, as_seed
from meeplehall.core.moves import MoveSpace
from meeplehall.core.observation import Row

# The newest format of any game's saved states.
STATE_FORMAT: Final = 2

# Why a move is not open: a `code` for the client to translate, and the values that it mentions.
Reason = dict[str, Any]


def canonical_json(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


class State:
    """A game at one decision. A game fills in the methods that raise `NotImplementedError`."""

    # What a game declares ------------------------------------------------------------------

    @property
    def game(self) -> str:
        raise NotImplementedError

    @property
    def players(self) -> int:
        raise NotImplementedError

    @property
    def options(self) -> dict[str, Any]:
        """The options with their values. An expansion that is not in the game adds none."""
        raise NotImplementedError

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, counted from 0; `None` once the game is over."""
        raise NotImplementedError

    @property
    def turn(self) -> int:
        """A number that rises whenever a new turn starts, even one of the same seat."""
        raise NotImplementedError

    @property
    def round(self) -> int:
        """From 1. In a game without rounds of its own, the turns round the table count as one."""
        return self.turn // self.players + 1

    def clone(self) -> "State":
        raise NotImplementedError

    def scores(self) -> list[int]:
        """The scores by seat, were the game to end now. They may give secrets away."""
        raise NotImplementedError

    def score_breakdown(self) -> list[dict[str, int]]:
        """The same scores by category."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """Indexes into `scores()`; empty until the end."""
        raise NotImplementedError

    def full_view(self) -> dict[str, Any]:
        """A spectator's view with every seat's holdings shown, for replays of finished games."""
        raise NotImplementedError

    def proposal(self) -> list[int]:
        """Moves that sensibly settle the pending payment; empty when none is pending."""
        return []

    def previews(self) -> dict[str, Any]:
        """What legal moves would lead to, by move name, using only what the mover may see."""
        return {}

    def brief_previews(self) -> dict[str, Any]:
        """As `previews`, less what is bulky and seldom looked at, which `preview` then gives."""
        return self.previews()

    def catalogue(self) -> dict[str, Any]:
        """As `meeplehall.catalogue`, but of the components that this game's options select."""
        raise NotImplementedError

    def as_setup(self) -> dict[str, Any] | None:
        """The `options` and `setup` for `new_game` that deal this position, but for the order of
        face-down piles. It shows every hand. `None` unless a turn's action is still to be chosen.
        """
        return None

    def _move_space(self) -> MoveSpace:
        raise NotImplementedError

    def _legal(self) -> list[int]:
        """The legal moves, ascending. Clones may share the list, so nobody changes it."""
        raise NotImplementedError

    def _play(self, move: int, events: list[Event] | None) -> bool:
        """Carry out a legal move and return whether it was a reveal."""
        raise NotImplementedError

    def _explain(self, move: int) -> Reason:
        """Say why a move in range is not legal in an unfinished game."""
        raise NotImplementedError

    def _view(self, seat: int | None) -> dict[str, Any]:
        raise NotImplementedError

    def _own_view(self, seat: int) -> dict[str, Any]:
        return self._view(seat)

    def _preview(self, move: int) -> dict[str, Any] | None:
        """Of a legal move."""
        found: dict[str, Any] | None = self.previews().get(self.move_name(move))
        return found

    def _memory(self, seat: int) -> dict[str, Any]:
        """What an attentive player in that seat knows beyond the view."""
        raise NotImplementedError

    def _resample(self, seat: int, rng: Rng) -> "State":
        raise NotImplementedError

    def _observe(self, seat: int, row: Row) -> None:
        raise NotImplementedError

    def _render(self, view: dict[str, Any]) -> str:
        raise NotImplementedError

    def _save(self) -> dict[str, Any]:
        """All but `game`. Its `format` is the oldest that can hold this state."""
        raise NotImplementedError

    @classmethod
    def _load(cls, saved: Field, trusted: bool) -> "State":
        """Upgrade and read. Unless it is `trusted`, check that play can go on from it."""
        raise NotImplementedError

    # Moves ---------------------------------------------------------------------------------

    @property
    def move_count(self) -> int:
        return len(self._move_space().names)

    @property
    def move_space_id(self) -> str:
        return self._move_space().id

    def legal_moves(self) -> list[int]:
        """The moves open to the seat to move, ascending; empty only once the game is over."""
        return self._legal().copy()

    def move_name(self, move: SupportsIndex) -> str:
        names = self._move_space().names
        number = as_int(move)
        if number is None or not 0 <= number < len(names):
            raise IllegalMove(f"a move of {self.game} is a whole number in range({len(names)})")
        return names[number]

    def parse_move(self, name: object) -> int:
        """Return the number of the move with that name, whether or not it is legal now."""
        number = self._move_space().numbers.get(" ".join(str(name).lower().split()))
        if number is None:
            raise IllegalMove(f"{self.game} has no move called {name!r:.60}")
        return number

    def why_illegal(self, move: SupportsIndex) -> Reason | None:
        number = as_int(move)
        if number is None or not 0 <= number < self.move_count:
            return {"code": "unknown-move"}
        if self._is_legal(number):
            return None
        return {"code": "game-over"} if self.to_move is None else self._explain(number)

    def apply(self, move: SupportsIndex, events: list[Event] | None = None) -> bool:
        """Play a move in place, add what happened to `events`, and say if it was a reveal."""
        given: object = move
        if type(given) is int and self._is_legal(given):
            return self._play(given, events)
        reason = self.why_illegal(move)
        if reason is None:
            return self._play(int(move), events)
        details = "".join(f", {key}: {value}" for key, value in reason.items() if key != "code")
        cause = reason["code"].replace("-", " ") + details
        raise IllegalMove(f"{self.move_name(move)!r} is not legal now ({cause})", reason)

    def _is_legal(self, move: int) -> bool:
        legal = self._legal()
        low, high = 0, len(legal)
        while low < high:
            middle = (low + high) >> 1
            found = legal[middle]
            if found == move:
                return True
            if found < move:
                low = middle + 1
            else:
                high = middle
        return False

    # What a seat knows ---------------------------------------------------------------------

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """What that seat may see, ready for JSON; `None` is a spectator."""
        return self._view(None if seat is None else self._seat(seat))

    def own_view(self, seat: SupportsIndex) -> dict[str, Any]:
        """The fields that, laid over a spectator's view, make it that seat's."""
        return self._own_view(self._seat(seat))

    def preview(self, move: SupportsIndex) -> dict[str, Any] | None:
        """One move's entry in `previews`, if it has one."""
        return None if self.why_illegal(move) else self._preview(int(move))

    def knowledge(self, seat: SupportsIndex) -> str:
        """The view and what an attentive player remembers, as canonical text."""
        number = self._seat(seat)
        return canonical_json({"view": self._view(number), "memory": self._memory(number)})

    def observation(self, seat: SupportsIndex) -> list[int]:
        """What that seat may see as a fixed number of values from 0 to 255, for learning."""
        return list(self.observation_bytes(seat))

    def observation_bytes(self, seat: SupportsIndex) -> bytearray:
        """The same values, sooner, and ready for `numpy.frombuffer`."""
        row = Row(False)
        self._observe(self._seat(seat), row)
        return row.values()

    def observation_names(self) -> list[str]:
        """What each value of an observation stands for. They follow from the options and seats."""
        row = Row(True)
        self._observe(0, row)
        return row.names

    def render(self, seat: SupportsIndex | None = None) -> str:
        """What that seat may see as a text board, for people to read; `None` is a spectator."""
        return self._render(self.view(seat))

    def resample(self, seat: SupportsIndex, seed: SupportsIndex) -> "State":
        """A new state in which all that the seat cannot know is dealt afresh."""
        return self._resample(self._seat(seat), Rng(f"resample/{as_seed(seed)}"))

    def _seat(self, seat: object) -> int:
        number = as_int(seat)
        if number is None or not 0 <= number < self.players:
            shown = f"{seat!r:.40}" if number is None or number.bit_length() < 64 else "like that"
            raise BadSeat(f"there is no seat {shown}; the seats are 0 to {self.players - 1}")
        return number

    # Saving --------------------------------------------------------------------------------

    def to_json(self) -> str:
        """The whole state, secrets included; equal states give equal text."""
        return canonical_json({"game": self.game, **self._save()})

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), self.to_json())

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __repr__(self) -> str:
        status = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<{self.game}, {self.players} players, turn {self.turn}, {status}>"


def _unpickle(kind: type[State], text: str) -> State:
    return kind._load(Field(json.loads(text), "state", BadSavedState), True)
