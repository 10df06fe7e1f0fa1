"""What the leaders add to a conformance profile."""

import json
from collections import Counter
from dataclasses import replace

import meeplehall

_BOX = meeplehall.new_game("arnak", seed=0, leaders="random").catalogue()
_ALL_CARDS = meeplehall.new_game("arnak", leaders="random", expansion=True).catalogue()["cards"]
_OWN_CARDS = {
    name: card
    for name, card in _BOX["cards"].items()
    if name not in meeplehall.catalogue("arnak")["cards"]
}

_CHOICES = "fly refresh upgrade draw suitcase suitcase-both snack ritual travel"
_MOVES = "specialist fly wake swap unearth copy-idol"
_EVENTS = "redirect card-back unpack archive from-archive ritual-pile fear-to-hand exile-instead"
_MUST_REACH = frozenset(
    {f"effect:{name}" for name, card in _OWN_CARDS.items() if card["effect"]}
    | {
        f"idol {each['name']}"
        for board in _BOX["boards"].values()
        for each in board["blue_effects"]
    }
    | {f"choose {label}" for label in _CHOICES.split()}
    | {f"move:{verb}" for verb in _MOVES.split()}
    | {f"event:{kind}" for kind in _EVENTS.split()}
    | {f"slot {number}" for number in range(1, 6)}
    | {f"eagle {space}" for space in range(1, 5)}
    | {f"snack {snack}" for snack in range(1, 4)}
    | {f"ritual {fear}" for fear in range(2, 5)}
    | {"exile hand hidden-fear", "exile play hidden-fear"}
)


def _stored_up(random, leader):
    return {
        "falconer": {"eagle": random.randrange(5)},
        "professor": {"suitcase": {"compasses": random.randrange(3), "tablets": 1}},
        "mystic": {"ritual_cards": random.randrange(5), "ritual_tiles": random.randrange(2)},
    }.get(leader)


def _is_item(name):
    return _ALL_CARDS[name]["kind"] == "item"


_SELDOM_OPEN = {}


def _seldom_open(state):
    """Moves whose chance would else be spent on something cheaper."""
    if state.move_space_id not in _SELDOM_OPEN:
        names = ("eagle 3", "eagle 4", "idol ritual", "ritual 4", "choose refresh")
        moves = range(state.move_count)
        _SELDOM_OPEN[state.move_space_id] = {m for m in moves if state.move_name(m) in names}
    return _SELDOM_OPEN[state.move_space_id]


def with_leaders(profile):
    def rich_setup(random, variant):
        setup = profile.rich_setup(random, variant)
        if isinstance(variant.get("leaders"), list):
            for player, leader in zip(setup["players"], variant["leaders"], strict=True):
                player["pieces"] = _stored_up(random, leader)
                if leader == "baroness":
                    player["play_area"] = [name for name in player["deck"] if _is_item(name)][:3]
                    player["deck"] = [n for n in player["deck"] if n not in player["play_area"]]
            setup["fear_supply"] = min(setup["fear_supply"], 7)
        return setup

    def eager(state, random):
        seldom = _seldom_open(state).intersection(state.legal_moves())
        return min(seldom) if seldom and random.random() < 0.3 else profile.eager(state, random)

    def pieces(state):
        """A starting card leaves the game when it is exiled, so those are only bounded."""
        counted = Counter(profile.pieces(state))
        assert all(counted.pop(name, 0) <= 1 for name in _OWN_CARDS), "a leader's card was copied"
        for player in json.loads(state.to_json())["players"]:
            own = player.get("pieces") or {}
            counted.update(["fear"] * own.get("ritual_cards", 0))
            for key in ("archive", "guardians", "tiles"):
                counted.update(own.get(key, []))
            assert max(own.get("suitcase", {"": 0}).values()) < 100, "the suitcase was overdrawn"
        return counted

    def reached(move, events):
        yield move
        yield from profile.reached(move, events)

    return replace(
        profile,
        eager=eager,
        rich_setup=rich_setup,
        pieces=pieces,
        reached=reached,
        must_reach=profile.must_reach | _MUST_REACH,
    )
