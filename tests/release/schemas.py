"""The keys and types of views, events, previews, catalogues and memory aids, as seen in play.

`python -m tests.release.schemas` adds what is new to `schemas.txt`. Nothing is ever taken out.
"""

from collections import defaultdict
from pathlib import Path
from random import Random

import meeplehall
from tests.conformance.deals import PROFILES, Deal, profile_of

PROMISED = Path(__file__).with_name("schemas.txt")
MOST_GAMES = {name: 150 if name in meeplehall.GAME_NAMES else 28 for name in PROFILES}
MAY_BE_MISSING = {"null", "absent"}

_TYPES = {str: "string", int: "integer", bool: "boolean", list: "list", dict: "object"}
_TYPES |= {float: "number", type(None): "null"}
# An object under one of these keys is indexed by the names of components, resources or moves.
_INDEXED = {"sites", "bonus_tiles", "cards", "camps", "site_tiles", "guardians", "assistants"}
_INDEXED |= {"rewards", "idol_slots", "rival_tiles", "sides", "track", "temple_stacks"}
_INDEXED |= {"amount", "cost", "discount", "price", "level_2_cost", "buildings", "builds"}
_INDEXED |= {"boards", "tracks", "spaces", "temple_rows", "bonus_stacks"}
_INDEXED |= {"for_item", "for_artifact", "needs"}
# What these hold may shrink, as the gaps that they list are closed.
_OPAQUE = ("catalogue.missing", "catalogue.unverified")


def _scene(leader, card, *moves):
    me = {"hand": [card], "resources": {"coins": 2, "compasses": 3}}
    setup = {"players": [me], "items": ["hat"], "sites": {"lower-a": {"idol": "coin"}}}
    setup |= {"level_1": ["i-2"], "guardians": ["guardian-1"]}
    keywords = {"leaders": [leader, "captain"], "expansion": True, "setup": setup}
    return keywords, [f"play {card}", *moves]


_DISCOVER = ("discover lower-a", "spend coins")
_RARE_IN_THE_EXPANSION = [
    _scene("falconer", "tracking", *_DISCOVER, "wake guardian-1"),
    _scene("explorer", "scouting", *_DISCOVER, "unearth i-2"),
    _scene("mystic", "blindsight", *_DISCOVER, "choose exile"),
    _scene("baroness", "tool-box", "copy hat"),
]


class Schema:
    """Gathers the types found at each path. An effect has one schema wherever it is nested."""

    def __init__(self, name):
        self._name, self._profile = name, profile_of(name)
        self._types = defaultdict(set)
        self._key_sets = defaultdict(set)
        self._situations = set()
        self._rng = Random(0)
        game = self._profile.game
        for keywords in [{}] if name == game else self._profile.variants:
            self._add(meeplehall.new_game(game, seed=0, **keywords).catalogue(), "catalogue")
        scenes = self._profile.rare_scenes if name == game else _RARE_IN_THE_EXPANSION
        for keywords, moves in scenes:
            state, events = meeplehall.new_game(game, seed=0, **keywords), []
            for move in moves:
                self._look(state)
                state.apply(state.parse_move(move), events)
            self._look(state)
            self._listen(events)

    def watch(self, number):
        deal = Deal(self._profile, "rich", number)
        state, events = deal.start(), []
        while state.to_move is not None:
            view = state.view(None)
            situation = repr([view.get(key) for key in ("pending", "step")])
            if situation not in self._situations or self._rng.random() < 0.03:
                self._situations.add(situation)
                self._look(state)
            state.apply(deal.player(state, deal.rng), events)
        self._look(state)
        self._add(state.full_view(), "view")
        self._listen(events)

    def _look(self, state):
        self._add(state.view(state.to_move), "view")
        if state.turn % 10 == 0:
            self._add(meeplehall.memory_aid(state, 0), "memory_aid")
        for move, preview in state.previews().items():
            self._add(preview, f"preview({move.split()[0]})")

    def _listen(self, events):
        for event in events:
            self._add(event, f"event({event['type']})")

    def found(self):
        types = {f"{self._name} {path}": set(kinds) for path, kinds in self._types.items()}
        for path, key_sets in self._key_sets.items():
            for key in frozenset.union(*key_sets) - frozenset.intersection(*key_sets):
                types[f"{self._name} {path}.{key}"].add("absent")
        return types

    def _add(self, value, path):
        if isinstance(value, dict) and "do" in value:
            self._types[path].add("effect")
            path = f"effect({value['do']})"
        self._types[path].add(_TYPES[type(value)])
        if isinstance(value, list):
            for entry in value:
                self._add(entry, f"{path}[]")
        elif isinstance(value, dict) and _is_indexed(path):
            for entry in value.values():
                self._add(entry, f"{path}.*")
        elif isinstance(value, dict) and path not in _OPAQUE:
            self._key_sets[path].add(frozenset(value))
            for key, entry in value.items():
                self._add(entry, f"{path}.{key}")


def _is_indexed(path):
    if path.endswith("view.track"):
        return False
    return path.endswith(("camps.*", "seals[]")) or path.rpartition(".")[2] in _INDEXED


def promised():
    lines = (line.split(": ") for line in PROMISED.read_text(encoding="utf-8").splitlines())
    return {path: set(kinds.split(" | ")) for path, kinds in lines}


if __name__ == "__main__":
    types = defaultdict(set, promised())
    for name in PROFILES:
        schema, game = Schema(name), profile_of(name).game
        for number in range(MOST_GAMES[name]):
            schema.watch(number)
        for path, kinds in schema.found().items():
            # An expansion lists only what differs from its game.
            if kinds - types.get(path.replace(name, game, 1), set()):
                types[path] |= kinds
    lines = [f"{path}: {' | '.join(sorted(types[path]))}" for path in sorted(types)]
    PROMISED.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")
