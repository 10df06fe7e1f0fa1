"""Reading a step, or a leader's pieces, back from untrusted data."""

from typing import Any, Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.names import NONE, Names
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, unit
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import ICON_NAMES, ICONS

# No printed effect gives or costs more of one thing, or has more parts.
MOST_PRINTED: Final = 9
_MOST_NESTING: Final = 8
_ICONS: Final[dict[str, int]] = dict(zip(ICON_NAMES, ICONS, strict=True))


def read_amount(field: Field, most: int) -> int:
    names = field.names(RESOURCE_NAMES)
    return sum([field[n].integer(0, most) * unit(RESOURCE_NAMES.index(n)) for n in names])


def read_icons(field: Field, most: int) -> int:
    return sum([each.named(_ICONS, "travel icon") for each in field.each(most)])


class Reader:
    """The details of one step, by key."""

    def __init__(self, field: Field, names: Names, types: dict[str, Any]) -> None:
        self.field = field
        self.names = names
        self._types = types

    def whole_step(self, field: Field) -> Step:
        if field.path.count(".") > _MOST_NESTING:
            field.fail("effects are nested too deeply")
        found = self._types.get(field["do"].text())
        if found is None:
            field.fail(f"there is no step called {field['do'].value!r:.40}")
        step: Step = found.read(Reader(field, self.names, self._types))
        return step

    def step(self, key: str = "effect") -> Step:
        return self.whole_step(self.field[key])

    def steps(self, key: str) -> list[Step]:
        return [self.whole_step(each) for each in self.field[key].each(MOST_PRINTED, 1)]

    def amount(self, key: str) -> int:
        return read_amount(self.field[key], MOST_PRINTED)

    def icons(self, key: str, most: int = 2) -> int:
        return read_icons(self.field[key], most)

    def number(self, key: str, low: int, high: int = MOST_PRINTED) -> int:
        return self.field[key].integer(low, high)

    def flag(self, key: str) -> bool:
        return self.field[key].flag()

    def word(self, key: str, allowed: list[str]) -> str:
        if self.field[key].text() not in allowed:
            self.field[key].fail(f"must be one of: {', '.join(allowed)}")
        return self.field[key].text()

    def piece(self, key: str, kind: str) -> int:
        return self.names.piece(self.field[key], kind)

    def piece_or_none(self, key: str, kind: str) -> int:
        return NONE if self.field.get(key) is None else self.piece(key, kind)

    def name(self, key: str, kind: str) -> str:
        """The name of a component that this rule set has."""
        self.piece(key, kind)
        return self.field[key].text()
