"""Reading untrusted JSON-like data, so that every fault gets an error that says where it is."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from meeplehall.core.errors import BadSetup, MeeplehallError
from meeplehall.core.integers import as_int


class Field:
    """A value, the path that leads to it, and the kind of error that a fault in it raises."""

    def __init__(self, value: Any, path: str, error: type[MeeplehallError]) -> None:
        self.value = value
        self.path = path
        self._error = error

    def fail(self, cause: str, code: str = "invalid", **values: int | str) -> NoReturn:
        """`code` and `values` make a set-up's `reason`, in which `at` may name a closer place."""
        message = f"{self.path}: {cause}"
        if self._error is BadSetup:
            raise BadSetup(message, {"code": code, "at": self.path.partition(".")[2], **values})
        raise self._error(message)

    def path_to(self, text: str) -> str:
        """Where that text last stands within this value, as `at` names a place; else empty."""
        inner: list[Field] = []
        if isinstance(self.value, Mapping):
            inner = [Field(v, f"{self.path}.{k}", self._error) for k, v in self.value.items()]
        elif isinstance(self.value, list | tuple):
            inner = self.each(len(self.value))
        elif isinstance(self.value, str) and self.value == text:
            return self.path.partition(".")[2]
        for field in reversed(inner):
            if found := field.path_to(text):
                return found
        return ""

    def __getitem__(self, key: str) -> "Field":
        found = self.get(key)
        if found is None:
            self.fail(f"{key!r} is missing")
        return found

    def get(self, key: str) -> "Field | None":
        """Return the field `key`, or `None` if it is absent or null."""
        value = self._mapping().get(key)
        return None if value is None else Field(value, f"{self.path}.{key}", self._error)

    def names(self, allowed: Sequence[str]) -> list[str]:
        """Return this object's keys, all of which must be among `allowed`."""
        keys = list(self._mapping())
        for key in keys:
            if key not in allowed:
                self.fail(f"unknown key {key!r:.40}; allowed: {', '.join(allowed)}")
        return [str(key) for key in keys]

    def with_fields(self, changed: dict[str, Any]) -> dict[str, Any]:
        """Return a copy of this object with those fields added or replaced."""
        return {**self._mapping(), **changed}

    def each(self, most: int, least: int = 0) -> "list[Field]":
        """Return the entries of a list."""
        if not isinstance(self.value, list | tuple):
            self.fail("must be a list")
        entries = list(self.value)
        if not least <= len(entries) <= most:
            wanted = str(most) if least == most else f"{least} to {most}"
            self.fail(f"must have {wanted} entries, not {len(entries)}")
        return [Field(entry, f"{self.path}[{i}]", self._error) for i, entry in enumerate(entries)]

    def integer(self, low: int, high: int) -> int:
        number = as_int(self.value)
        if number is None or not low <= number <= high:
            self.fail(f"must be a whole number from {low} to {high}")
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.fail("must be true or false")
        return bool(self.value)

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.fail("must be text")
        return str(self.value)

    def named(self, numbers: Mapping[str, int], kind: str) -> int:
        """Return the number of the component that this text names."""
        number = numbers.get(self.text())
        if number is None:
            self.fail(f"there is no {kind} called {self.value!r:.40}")
        return number

    def _mapping(self) -> Mapping[Any, Any]:
        if not isinstance(self.value, Mapping):
            self.fail("must be an object with named fields")
        mapping: Mapping[Any, Any] = self.value
        return mapping
