"""The difference between two JSON values, as the operations of a JSON Patch (RFC 6902).

It runs for every move, and the `jsonpatch` package would take longer than all the rest of one.
Only `add`, `remove` and `replace` are used. Python's equality decides, so 1 and true are alike.
"""

from typing import Any

from orjson import dumps

Operation = dict[str, Any]


def replace(path: str, value: object) -> Operation:
    return {"op": "replace", "path": path, "value": value}


def of_fields(path: str, old: dict[str, Any], new: dict[str, Any]) -> dict[str, list[Operation]]:
    """The operations for each field that differs. Both must have the same fields."""
    found = {}
    for name, value in new.items():
        if value != old[name]:
            step = name.replace("~", "~0").replace("/", "~1")
            found[name] = between(f"{path}/{step}", old[name], value)
    return found


def between(path: str, old: Any, new: Any) -> list[Operation]:
    kind = type(new)
    # An object whose fields change is replaced, which keeps their order too.
    if kind is dict and type(old) is dict and [*old] == [*new]:
        parts = [*of_fields(path, old, new).values()]
    elif kind is list and type(old) is list:
        parts = _of_items(path, old, new)
    else:
        return [replace(path, new)]
    if len(parts) == 1:
        return parts[0]
    operations, whole = [each for part in parts for each in part], [replace(path, new)]
    return whole if len(dumps(whole)) <= len(dumps(operations)) else operations


def _of_items(path: str, old: list[Any], new: list[Any]) -> list[list[Operation]]:
    """Items are paired from the start, but for those that the two lists end with alike."""
    old_end, new_end = len(old), len(new)
    while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    parts = []
    for n in range(new_end):
        if n >= old_end:
            parts.append([{"op": "add", "path": f"{path}/{n}", "value": new[n]}])
        elif old[n] != new[n]:
            parts.append(between(f"{path}/{n}", old[n], new[n]))
    for _ in range(new_end, old_end):
        parts.append([{"op": "remove", "path": f"{path}/{new_end}"}])
    return parts
