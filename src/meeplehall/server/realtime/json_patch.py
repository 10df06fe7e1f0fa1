"""The difference between two JSON values, as the operations of a JSON Patch (RFC 6902) in text.

It runs for every move, and the `jsonpatch` package would take longer than all the rest of one.
Only `add`, `remove` and `replace` are used. Python's equality decides, so 1 and true are alike.
"""

from typing import Any

from orjson import dumps


def replace(path: str, value: object) -> bytes:
    return b'{"op":"replace","path":%b,"value":%b}' % (dumps(path), dumps(value))


def of_fields(path: str, old: dict[str, Any], new: dict[str, Any]) -> dict[str, list[bytes]]:
    """The operations for each field that differs. Both must have the same fields."""
    return {
        name: _between(f"{path}/{name.replace('~', '~0').replace('/', '~1')}", old[name], value)
        for name, value in new.items()
        if value != old[name]
    }


def _between(path: str, old: object, new: object) -> list[bytes]:
    # An object whose fields change is replaced, which keeps their order too.
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        parts = list(of_fields(path, old, new).values())
    elif isinstance(old, list) and isinstance(new, list):
        parts = _of_items(path, old, new)
    else:
        return [replace(path, new)]
    if len(parts) == 1:
        return parts[0]
    operations, whole = [each for part in parts for each in part], replace(path, new)
    return [whole] if len(whole) <= sum(map(len, operations)) else operations


def _of_items(path: str, old: list[Any], new: list[Any]) -> list[list[bytes]]:
    """Items are paired from the start, but for those that the two lists end with alike."""
    old_end, new_end = len(old), len(new)
    while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    paired = min(old_end, new_end)
    parts = [_between(f"{path}/{n}", old[n], new[n]) for n in range(paired) if old[n] != new[n]]
    for _ in range(paired, old_end):
        parts.append([b'{"op":"remove","path":%b}' % dumps(f"{path}/{paired}")])
    for n in range(paired, new_end):
        added = dumps(f"{path}/{n}"), dumps(new[n])
        parts.append([b'{"op":"add","path":%b,"value":%b}' % added])
    return parts
