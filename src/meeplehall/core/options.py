"""A game declares each option once; the form, the command line and the API follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

from meeplehall.core.errors import BadOption
from meeplehall.core.integers import as_int

Choice = str | int | bool

# For an option with a value for each seat: leave one seat's, or all, to the seed.
RANDOM: Final = "random"


@dataclass(frozen=True)
class Option:
    """One setting of a game. A default of `None` leaves the value to the game."""

    name: str
    values: tuple[Choice, ...] = ()
    default: Choice | None = None
    kind: Literal["one", "several", "text"] = "one"
    house_rule: bool = False
    solo_only: bool = False
    # Of `several`: a different value for each seat, in the seats' order.
    per_seat: bool = False
    # Checks a text option and returns its clean form.
    clean: Callable[[str], str] | None = None
    # Lets a text option be given as the bytes of a file.
    decode: Callable[[bytes], str] | None = None

    def read(self, given: object) -> Any:
        """Return the value that `given` stands for; it may be text, as on a command line."""
        if given is None:
            return self.default
        if self.kind == "text":
            return self._read_text(given)
        if self.kind == "one":
            return self._read_one(given)
        parts = given.replace(",", " ").split() if isinstance(given, str) else given
        if self.per_seat:
            return self._read_for_seats(parts)
        if not isinstance(parts, list | tuple | set | frozenset):
            raise BadOption(f"{self.name} must be a list drawn from: {self._allowed()}")
        chosen = [self._read_one(part) for part in parts]
        return [value for value in self.values if value in chosen] or self.default

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": self.kind,
            "values": list(self.values),
            "default": self.default,
            "house_rule": self.house_rule,
            "solo_only": self.solo_only,
            "per_seat": self.per_seat,
        }

    def _read_for_seats(self, parts: object) -> Any:
        if not isinstance(parts, list | tuple):
            raise BadOption(f"{self.name} must be a list, in seat order, from: {self._allowed()}")
        if len(parts) == 1 and isinstance(parts[0], str) and parts[0].lower() == "none":
            return self.default
        chosen: list[Choice] = []
        for part in parts:
            value = self._read_one(part)
            if value != RANDOM and value in chosen:
                raise BadOption(
                    f"{self.name} names {value} twice; each seat needs a different one",
                    {"code": "repeated", "value": value},
                )
            chosen.append(value)
        return RANDOM if chosen == [RANDOM] else chosen or self.default

    def _read_text(self, given: object) -> str:
        if isinstance(given, str):
            text = given
        elif isinstance(given, bytes) and self.decode is not None:
            text = self.decode(given)
        else:
            raise BadOption(f"{self.name} must be text, not {type(given).__name__}")
        return self.clean(text) if self.clean else text

    def _read_one(self, given: object) -> Choice:
        number = as_int(given)
        if number is None or number.bit_length() < 64:
            text = str(given if number is None else number).strip().lower()
            for value in self._accepted():
                if text == str(value).lower():
                    return value
            shown = f"{given!r:.40}"
        else:
            shown = "that number"
        raise BadOption(f"{self.name} cannot be {shown}; allowed values: {self._allowed()}")

    def _accepted(self) -> tuple[Choice, ...]:
        return (*self.values, RANDOM) if self.per_seat else self.values

    def _allowed(self) -> str:
        return ", ".join(str(value).lower() for value in self._accepted())


def read_options(
    game: str, declared: Sequence[Option], given: Mapping[str, object], players: int
) -> dict[str, Any]:
    """Check `given` and return every declared option with its value."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise BadOption(f"{game} has no option {name!r:.40}; it has: {', '.join(names)}")
    values = {option.name: option.read(given.get(option.name)) for option in declared}
    for option in declared:
        if option.solo_only and players != 1 and values[option.name] != option.default:
            raise BadOption(f"{option.name} is an option of the solo game, so it needs players=1")
        value = values[option.name]
        if option.per_seat and isinstance(value, list) and len(value) != players:
            raise BadOption(
                f"{option.name} needs one name for each seat, so {players}, but has {len(value)}",
                {"code": "seat-count", "named": len(value), "players": players},
            )
    return values
