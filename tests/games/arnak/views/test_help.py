"""What the engine tells a player: why a move is closed, whose effect waits, and previews."""

import pytest

from tests.games.arnak.table import NOTHING, RICH, arnak, silver

POSITION = {
    "has": RICH,
    "deck": ["fear"],
    "spaces": ["lower-a 1"],
    "others": [{"spaces": ["camp-coins 1", "lower-b 1"]}],
    "sites": {
        "lower-a": {"tile": "i-2", "guardian": "guardian-8"},
        "lower-b": {"tile": "i-3", "guardian": "guardian-2"},
        "lower-c": {"tile": "i-4", "guardian": "guardian-3"},
    },
    "assistants": [silver("pilot", False), "banker"],
    "guardians": [{"name": "guardian-1", "boon_used": True}],
    "supply": [["scribe", "scout"], ["porter"], []],
    "glass": "1a",
}


@pytest.mark.parametrize(
    ("card", "move", "code"),
    [
        ("dog", "activate camp-coins", "site-occupied"),
        ("dog", "activate lower-c", "not-a-target"),
        ("dog", "pass", "other-decision"),
        ("binoculars", "activate upper-a", "not-discovered"),
        ("binoculars", "activate camp-jewel", "not-a-target"),
        ("tent", "activate lower-b", "not-there"),
        ("bear-trap", "overcome lower-b", "site-occupied"),
        ("bear-trap", "overcome camp-jewel", "no-guardian"),
        ("war-club", "overcome lower-c", "not-there"),
        ("guardians-crown", "activate camp-coins", "site-occupied"),
        ("guardians-crown", "activate lower-c", "not-a-target"),
        ("passage-shell", "dig camp-coins 1", "space-taken"),
        ("passage-shell", "dig lower-c 1", "not-a-target"),
        ("pathfinders-sandals", "move camp-jewel 2", "space-blocked"),
        ("pathfinders-sandals", "move lower-c 1", "not-a-target"),
        ("ceremonial-rattle", "refresh banker", "not-a-target"),
        ("ancient-wine", "borrow scout", "not-a-target"),
        ("journal", "research glass 2a", "notebook-only"),
        ("journal", "research notebook 3a", "not-linked"),
        ("axe", "exile hand fear", "not-in-hand"),
        ("parrot", "discard fear", "not-in-hand"),
        ("axe", "assistant scout", "not-yours"),
        ("axe", "boon guardian-5", "not-yours"),
    ],
)
def test_an_effect_says_why_it_cannot_take_a_target(card, move, code):
    assert arnak(hand=[card, "hat"], **POSITION).play(f"play {card}").refuses(move) == code


@pytest.mark.parametrize(
    ("source", "code"),
    {
        "fear": "icons-do-not-help",
        "banker": "icons-do-not-help",
        "dog": "not-in-hand",
        "pilot": "assistant-not-ready",
        "captain": "not-yours",
        "guardian-1": "boon-used",
        "guardian-9": "not-yours",
        "coins": "cannot-afford",
    }.items(),
)
def test_a_payment_says_why_it_cannot_take_a_source(source, code):
    game = arnak(hand=["fear", "hat"], **POSITION | {"has": "1 coin"}).play("dig lower-c 1")
    assert game.refuses(f"spend {source}") == code


def test_a_price_that_cannot_be_met_says_what_is_missing():
    game = arnak(has="1 coin, 1 tablet", glass="2a", items=["tent"])
    assert game.why("buy tent") == {"code": "cannot-afford", "needs": {"coins": 3}}
    assert game.why("research glass 3a")["needs"] == {"tablets": 1, "arrowheads": 1}


def test_the_view_names_the_innermost_effect_that_waits():
    game = arnak(hand=["ostrich"], has=RICH, assistants=["curator"], level_1=["i-1"])
    sources = [game.view["source"]]
    for move in "play ostrich", "assistant curator", "decline", "discover lower-c", "spend coins":
        sources.append(game.play(move).view["source"])
    sources.append(game.play("choose compasses").view["source"])
    card, site = {"kind": "card", "name": "ostrich"}, {"kind": "site", "name": "lower-c"}
    assert sources == [None, card, {"kind": "assistant", "name": "curator"}, card, site, site, None]


@pytest.mark.parametrize("moves", [[], ["play watch"]])
def test_a_pass_is_previewed_with_its_fear_and_what_it_leaves_unused(moves):
    game = arnak(hand=["axe", "fear", "watch"], **POSITION).play(*moves)
    warning = {"fear": 1, "archaeologists": 1, "cards": 2 - len(moves), "free_actions": True}
    previews = game.state.previews()
    assert {"move": "overcome lower-a", "points": 5} in previews["pass"].pop("scoring")
    assert previews == {"pass": warning}


@pytest.mark.parametrize(
    ("position", "scoring"),
    [
        ({"has": "3 coins", "items": ["brush"]}, {"buy brush": 3}),
        ({"has": "1 compass, 1 arrowhead"}, {"research glass 1a": 1}),
        ({"has": "1 coin, 2 tablets", "glass": "temple"}, {"temple-tile 2-left": 2}),
        (
            {"has": "1 coin, 1 compass, 2 tablets, 1 arrowhead, 1 jewel", "glass": "temple"},
            {"temple-tile 11": 11},
        ),
    ],
)
def test_a_pass_is_previewed_with_the_main_actions_that_are_sure_to_score(position, scoring):
    game = arnak(**position)
    told = {each["move"]: each["points"] for each in game.state.previews()["pass"]["scoring"]}
    assert told.items() >= scoring.items()
    for move, points in told.items():
        assert arnak(**position).play(move).state.scores()[0] - game.state.scores()[0] == points


def test_passing_by_the_sundial_gives_up_no_main_action():
    warning = arnak(hand=["sundial", "axe"], has=RICH).play("play sundial").state.previews()["pass"]
    assert not any(warning.values())


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ({"idols": 1}, "idol jewel", {"code": "cannot-afford", "needs": {"coins": 1}}),
        ({"idols": 1}, "idol draw", {"code": "deck-empty"}),
        (
            {"assistants": ["dealer"]},
            "assistant dealer",
            {"code": "cannot-afford", "needs": {"coins": 1}},
        ),
        ({"hand": ["trowel"]}, "play trowel", {"code": "cannot-afford", "needs": {"compasses": 1}}),
        ({"hand": ["parrot"]}, "play parrot", {"code": "nothing-to-discard"}),
    ],
)
def test_a_move_that_would_use_something_up_for_nothing_is_previewed(position, move, reason):
    assert arnak(has=NOTHING, deck=[], **position).state.previews()[move] == {"futile": reason}
    able = position | {"hand": [*position.get("hand", []), "fear"]}
    assert move not in arnak(has=RICH, deck=["fear"], **able).state.previews()


def test_a_pass_with_nothing_left_warns_of_nothing():
    game = arnak(has=NOTHING)
    assert not any(game.state.previews()["pass"].values())
    assert game.play("pass").state.previews() == {}


@pytest.mark.parametrize(
    ("card", "move", "price"),
    [
        ("fishing-rod", "buy tent", {"coins": 1}),
        ("fishing-rod", "buy hat", {}),
        ("idol-of-ara-anu", "research glass 1b", {}),
        ("aeroplane", "discover summit-a", {"compasses": 4}),
    ],
)
def test_discounted_prices_are_previewed(card, move, price):
    game = arnak(hand=[card], has=RICH, items=["tent", "hat"]).play(f"play {card}")
    assert game.state.previews()[move] == {"price": price}
