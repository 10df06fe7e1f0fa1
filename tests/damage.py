"""Small changes to data, of the kind that get past a shallow check, and a loop that tries them.

`MEEPLEHALL_FUZZ=20000 pytest -k fuzz` gives every parser's fuzzer that many tries.
"""

import copy
import os
from random import Random

ODD_VALUES = [None, True, -1, 0, 1, 3, 255, 2**70, 0.5, "", "x", "\0", "\ud800", [], [[]], {}]
ODD_TEXTS = [*'\0\t\n "#%,-./:=@[\\]{}~İß²٣林🦖\u3000\ufeff\udc80', "..", "1e999", "9" * 5000]


def tries(usual):
    return int(os.environ.get("MEEPLEHALL_FUZZ", usual))


def fuzz(count, spoil, read, use, error):
    """Each input that `spoil(rng)` makes must get that error from `read`, or be fit to `use`.

    `spoil` returns the input and a few words on it. The result is the share that was refused.
    """
    refused, faults = 0, []
    for number in range(count):
        rng = Random(number)
        data, change = spoil(rng)
        try:
            try:
                result = read(data)
            except error:
                refused += 1
            else:
                use(result, rng)
        except Exception as fault:
            faults.append(f"try {number}, {change}: {fault!r:.200}")
    assert not faults, "\n".join([f"{len(faults)} faults", *faults[:25]])
    return refused / count


def spliced(text, rng):
    """Return the text or bytes with a few characters put in, cut or replaced, and where."""
    at, start = rng.randint(0, len(text)), rng.randint(0, len(text))
    odd = rng.choice(ODD_TEXTS)
    if isinstance(text, bytes):
        odd = rng.choice([odd.encode(errors="surrogatepass"), rng.randbytes(rng.randint(1, 4))])
    scrap = rng.choice([odd, odd, text[:0], text[start : start + rng.randint(1, 8)]])
    # With a length that stays the same, the offsets in a binary file still hold.
    end = at + rng.choice([0, 1, len(scrap), len(scrap), len(text)])
    change = f"at {at}, {text[at:end]!r:.40} became {scrap!r:.40}"
    return text[:at] + scrap + text[end:], change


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
