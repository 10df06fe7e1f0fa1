"""The memory aid holds what the seat could have counted, and nothing else."""

import json
from collections import Counter
from functools import cache
from random import Random

import pytest

import meeplehall
from meeplehall import memory_aid, visible_events
from meeplehall.review.arkadia import memory as arkadia_memory
from meeplehall.review.arnak import memory as arnak_memory
from tests.conformance.deals import profile_of
from tests.games.arnak.table import arnak

LEADERS = {"players": 4, "expansion": True, "track": "lizard"}
GAMES = [
    ("arnak", {"players": 3}),
    ("arnak", {"players": 1}),
    ("arnak", LEADERS | {"leaders": ["baroness", "mystic", "explorer", "falconer"]}),
    ("arnak", {"players": 2, "track": "monkey", "leaders": ["professor", "captain"]}),
    ("arkadia", {"players": 3}),
]


@cache
def moments(number):
    """Every state of one game, each with the events of the move before it."""
    game, keywords = GAMES[number]
    state, random = meeplehall.new_game(game, seed=number, **keywords), Random(number)
    found = [(state, [])]
    while state.to_move is not None:
        state, events = state.clone(), []
        state.apply(profile_of(game).eager(state, random), events)
        found.append((state, events))
    return found


def games_of(name):
    return pytest.mark.parametrize("number", [n for n, each in enumerate(GAMES) if each[0] == name])


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_states_that_a_seat_cannot_tell_apart_give_one_aid(number):
    """Each game's own code is called too, as `memory_aid` would hide its faults."""
    recall = {"arnak": arnak_memory, "arkadia": arkadia_memory}[GAMES[number][0]].recall
    for index, (state, _) in list(enumerate(moments(number)))[::-5]:
        seat, saved = index % state.players, state.to_json()
        aid = memory_aid(state, seat)
        assert aid == recall(state, seat) == recall(state.resample(seat, index), seat)
        assert state.to_json() == saved


@games_of("arnak")
def test_arnak_lists_the_box_less_all_that_was_ever_shown(number):
    box, shown = moments(number)[0][0].catalogue(), set()
    cards, tiles = box["cards"], box["site_tiles"]
    whole = {
        "items": [name for name in cards if cards[name]["kind"] == "item"],
        "artifacts": [name for name in cards if cards[name]["kind"] == "artifact"],
        "level_1": [name for name in tiles if name.startswith("i-")],
        "level_2": [name for name in tiles if name.startswith("ii-")],
        "guardians": box["guardians"],
    }
    for index, (state, events) in enumerate(moments(number)):
        shown.update(json.dumps([visible_events(events, 0), state.view(0)]).split('"'))
        if index % 10 == 0:
            unseen = {kind: sorted(set(names) - shown) for kind, names in whole.items()}
            assert memory_aid(state, 0)["unseen"] == unseen


def next_hand(state, seat, seed):
    """Everyone passes at once, and keeps no card, in a fresh deal."""
    state, round_, events = state.resample(seat, seed), state.round, []
    while state.round == round_:
        legal = [state.move_name(move) for move in state.legal_moves()]
        wanted = [name for name in legal if name.split()[0] in ("pass", "end-turn", "discard")]
        state.apply(state.parse_move(wanted[0]), events)
    hand = Counter(state.view(seat)["private"][seat]["hand"])
    # The Mystic is given a Fear after the draw.
    hand["fear"] -= state.view(seat)["players"][seat].get("board") == "mystic"
    return +hand


@pytest.mark.parametrize("number", [0, 2])
def test_the_chances_are_those_of_many_deals(number):
    deals, uncertain = 300 if meeplehall.COMPILED else 100, 0
    steps = [(s, (s.view(None)["pending"] or {}).get("do")) for s, _ in moments(number)]
    starts = [s for s, step in steps if step == "main-action" and s.round in (2, 4)]
    keeping = [s for s, step in steps if step == "keep-cards"]
    for index, state in enumerate([*starts[:: len(starts) // 4], *keeping[-1:]]):
        seat = index % state.players
        held = Counter(card for seed in range(deals) for card in next_hand(state, seat, seed))
        chances = {each["card"]: each["chance"] for each in memory_aid(state, seat)["next_hand"]}
        assert set(held) <= set(chances)
        for card, chance in chances.items():
            error = (chance * (1 - chance) / deals) ** 0.5
            assert abs(held[card] / deals - chance) <= 4 * error, (index, card)
            uncertain += 0 < chance < 1
    assert uncertain > 10


def test_the_deck_comes_first_and_a_guardians_fear_is_shuffled_in():
    game = arnak(
        hand=["hat"],
        deck=["dog", "axe", "rope"],
        play_area=["fear", "funding-car"],
        spaces=["lower-a 1"],
        sites={"lower-a": {"tile": "i-1", "guardian": "guardian-1"}},
    )
    hand = memory_aid(game.state, 0)["next_hand"]
    assert {each["card"]: (each["copies"], round(each["chance"], 3)) for each in hand} == {
        **dict.fromkeys(["dog", "axe", "rope"], (1, 1)),
        **dict.fromkeys(["hat", "funding-car"], (1, 0.5)),
        "fear": (2, 0.833),
    }
    assert memory_aid(arnak(round=5).state, 0)["next_hand"] is None


@games_of("arkadia")
def test_arkadia_counts_what_the_public_events_add_up_to(number):
    held = [Counter(workers=3) for _ in range(3)]
    for state, events in moments(number)[:-1]:
        for event in visible_events(events, None):
            own = held[event.get("seat", 0)]
            match event["type"]:
                case "build":
                    own["neutrals"] += len(event["camps"])
                case "worker":
                    own["neutrals" if event["neutral"] else "workers"] -= 1
                case "banner":
                    own["workers"] += event["workers"]
                case "sell":
                    own.update({"gold": event["gold"], event["colour"]: -event["count"]})
                case "payout":
                    for each, seals in zip(held, event["seals"], strict=True):
                        each[event["colour"]] += seals
        aid = memory_aid(state, 0)
        for counted, told in zip(held, aid["seats"], strict=True):
            pieces = {name: told[name] for name in ("workers", "neutrals", "gold")}
            assert +Counter(pieces | told["seals"]) == +counted
        in_hands = sum(told["unknown_cards"] for told in aid["seats"][1:])
        assert sum(card["copies"] for card in aid["unseen"]) == aid["deck"] + in_hands
    assert sum(each["worth"] for each in aid["seats"]) > 20
