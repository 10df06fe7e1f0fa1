"""Small changes to JSON-like data, of the kind that get past a shallow check."""

import copy

ODD_VALUES = [None, True, -1, 0, 1, 3, 255, 2**70, 0.5, "", "x", "\0", "\ud800", [], [[]], {}]


def _places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key), value
            yield from _places(value[key], (*path, key))


def _kind(path):
    return tuple(key for key in path if isinstance(key, str))


def damaged(data, donor, rng):
    """Return a copy of `data` with one thing changed, perhaps to its like in `donor`, and where."""
    data = copy.deepcopy(data)
    # Choosing the kind of place first keeps long lists from taking all the attention.
    places = list(_places(data))
    kind = rng.choice(sorted({_kind(path) for path, _ in places}))
    path, parent = rng.choice([place for place in places if _kind(place[0]) == kind])
    key, old = path[-1], parent[path[-1]]
    alike = [home[where[-1]] for where, home in _places(donor) if _kind(where) == kind]
    alike = [value for value in alike if type(value) is type(old)]
    match rng.choice(["odd", "alike", "alike", "nudge", "remove"]):
        case "alike" if alike:
            parent[key] = copy.deepcopy(rng.choice(alike))
        case "nudge" if isinstance(old, bool):
            parent[key] = not old
        case "nudge" if isinstance(old, int):
            parent[key] = old + rng.choice([-1, 1, 20])
        case "nudge" if isinstance(old, list):
            parent[key] = rng.choice([old + old[-1:], old[::-1], old * 2])
        case "remove":
            del parent[key]
            return data, f"{path} removed"
        case _:
            parent[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return data, f"{path}: {old!r:.200} became {parent[key]!r:.200}"
