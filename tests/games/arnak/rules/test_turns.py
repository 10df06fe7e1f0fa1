"""Main and free actions, buying, and the words that effects are made of."""

import pytest

from tests.games.arnak.table import NOTHING, RICH, amount, arnak

FREE = {"idols": 1, "assistants": ["banker"], "guardians": ["guardian-8"]}
FREE_MOVES = {"play hat", "idol tablets", "assistant banker", "boon guardian-8"}
ROW = ["horse", "hat", "axe", "rope", "dog", "tent", "whip"]


def test_a_turn_has_exactly_one_main_action():
    game = arnak(has=RICH, hand=["rough-map"])
    assert game.refuses("end-turn") == "main-action-needed"
    assert game.play("research glass 1a").moves == {"end-turn"}
    assert game.refuses("play rough-map") == game.refuses("pass") == "main-action-done"


def test_turns_go_clockwise_and_skip_those_who_have_passed():
    game, seats = arnak(3, hand=["rough-map"], others=[{}, {"hand": ["flask", "tent"]}]), []
    for move in "play rough-map", "pass", "play flask", "pass", "play tent":
        seats.append(game.state.to_move)
        game.play(move, "end-turn")
    assert [*seats, game.state.to_move] == [0, 1, 2, 0, 2, 2]


@pytest.mark.parametrize(
    "moves",
    [
        [],
        ["research glass 1a"],
        ["pass"],
        ["play ostrich"],
        ["discover lower-a", "spend coins"],
        ["research glass 1b", "idol jewel"],
    ],
    ids=" then ".join,
)
def test_free_actions_are_open_whenever_the_player_has_a_choice(moves):
    game = arnak(has=RICH, hand=["hat", "ostrich"], level_1=["i-1"], **FREE | {"idols": 2})
    assert game.play(*moves).moves >= FREE_MOVES


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ({}, ["dig camp-coins 1"]),
        ({"blocked": []}, ["dig camp-coins 2", "spend fear"]),
        ({"assistants": ["banker", "bargainer"]}, ["assistant bargainer"]),
        ({"spaces": ["lower-a 1"]}, ["overcome lower-a"]),
        ({}, ["play crystal-earring", "draw 2"]),
        ({}, ["play crystal-earring", "draw 2", "keep axe"]),
        ({"glass": "7a"}, ["research glass temple"]),
        ({"side": "snake", "glass": "3a", "idols": 2}, ["research glass 4a"]),
        ({"others": [{"passed": True}]}, ["pass", "end-turn"]),
    ],
)
def test_free_actions_are_closed_in_payments_and_private_choices(position, moves):
    game = arnak(
        has=RICH,
        hand=["hat", "fear", "crystal-earring"],
        deck=["axe", "dog"],
        sites={"lower-a": {"tile": "i-2", "guardian": "guardian-2"}},
        **FREE | position,
    ).play(*moves)
    assert {game.refuses(move) for move in FREE_MOVES} == {"free-actions-closed"}


def owing_a_discard(hand, other="banker", **position):
    game = arnak(hand=hand, assistants=["scout", other], **{"deck": ["hat"]} | position)
    return game.play("assistant scout", "draw 1")


def test_a_free_action_is_open_between_a_draw_and_its_discard():
    game = owing_a_discard(["fear"]).play("play hat", "assistant banker")
    assert game.gained == amount("3 coins, 1 compass")
    assert (game.pending, game.me.play_area) == ("main-action", ["fear", "hat"])


def test_the_card_that_must_be_discarded_cannot_be_played():
    game = owing_a_discard([])
    assert game.moves == {"discard hat", "assistant banker"}
    assert game.refuses("play hat") == "needed-for-discard"


def test_a_further_draw_frees_the_card_that_would_have_been_discarded():
    game = owing_a_discard([], deck=["hat", "axe"], idols=1).play("idol draw", "play hat")
    assert game.options("discard") == {"axe"}


@pytest.mark.parametrize(("helper", "move"), [("curator", "exile hand"), ("porter", "spend")])
def test_no_free_action_takes_the_card_that_must_be_discarded(helper, move):
    position = {"play_area": ["fear"], "has": "2 coins"}
    game = owing_a_discard([], helper, **position).play(f"assistant {helper}")
    assert game.refuses(f"{move} hat") == game.refuses("play hat") == "needed-for-discard"
    game = owing_a_discard(["axe"], helper, **position).play(f"assistant {helper}", f"{move} hat")
    assert game.me.hand == []


def test_an_optional_step_waits_while_a_free_action_might_fund_it():
    game = arnak(hand=["trowel", "exploration-car"], has=NOTHING).play("play trowel")
    assert game.moves == {"decline", "play exploration-car"}
    assert game.why("accept") == {"code": "cannot-afford", "needs": {"compasses": 1}}
    assert game.play("play exploration-car", "accept").me.resources == amount("1 jewel")


@pytest.mark.parametrize(
    ("card", "has", "funding", "move"),
    [
        ("fishing-rod", "", "coin-compass", "buy tent"),
        ("idol-of-ara-anu", "1 tablet", "tablets", "research glass 2b"),
        ("traders-coins", "1 tablet", "tablets", "upgrade tablet"),
        ("parrot", "", "draw", "discard fear"),
    ],
)
def test_every_kind_of_optional_step_waits_to_be_funded(card, has, funding, move):
    game = arnak(
        side="snake",
        hand=[card],
        deck=["fear"],
        has=has,
        idols=1,
        glass="1b",
        notebook="1b",
        items=["tent", "horse", "machete", "revolver", "binoculars", "aeroplane"],
    ).play(f"play {card}")
    assert game.moves - {"decline"} == {f"idol {name}" for name in game.options("idol")}
    assert move in game.play(f"idol {funding}").moves


@pytest.mark.parametrize(
    ("effect", "moves", "gain", "hand"),
    [
        ("jewel", ["accept"], "-1 coin, 1 jewel", []),
        ("arrowhead", [], "1 arrowhead", []),
        ("tablets", [], "2 tablets", []),
        ("coin-compass", [], "1 coin, 1 compass", []),
        ("draw", [], "", ["axe"]),
    ],
)
def test_an_idol_in_a_slot_gives_one_of_five_effects(effect, moves, gain, hand):
    game = arnak(idols=1, deck=["axe"]).play(f"idol {effect}", *moves)
    assert (game.gained, game.me.hand, game.pending) == (amount(gain), hand, "main-action")
    assert game.refuses("idol arrowhead") == "no-idol"


def test_slots_fill_from_the_left_and_score_while_empty():
    game, points = arnak(idols=5), []
    for _ in range(4):
        points.append(game.play("idol tablets").me.sheet["slots"])
    assert points == [2 + 3 + 4, 3 + 4, 4, 0] and game.me.sheet["idols"] == 15
    assert game.refuses("idol tablets") == "no-empty-slot"


def test_fear_cannot_be_played_and_an_artifact_costs_a_tablet():
    game = arnak(hand=["fear", "stone-jar"])
    assert game.refuses("play fear") == "no-effect"
    assert game.why("play stone-jar") == {"code": "cannot-afford", "needs": {"tablets": 1}}


def test_a_bought_item_goes_under_the_deck():
    game = arnak(deck=["fear"], items=ROW).play("buy axe")
    assert (game.me.deck, game.me.play_area) == (["fear", "axe"], [])


def test_a_bought_artifact_may_be_resolved_at_once_without_the_tablet():
    game = arnak(has="2 compasses", artifacts=["serpent-idol"]).play("buy serpent-idol", "accept")
    assert game.me.resources == amount("1 jewel") and game.is_resolved


def test_gaps_are_refilled_at_the_end_of_the_turn_by_sliding_toward_the_staff():
    game = arnak(items=ROW).play("buy hat")
    assert game.view["items"]["row"] == ["horse", None, "axe", "rope", "dog"]
    assert game.play("end-turn").view["items"]["row"] == ["horse", "axe", "rope", "dog", "tent"]
    artifacts = ["mortar", "sundial", "war-club", "stone-jar"]
    game = arnak(round=3, has=RICH, artifacts=artifacts).play("buy mortar", "decline", "end-turn")
    assert game.view["artifacts"]["row"] == artifacts[1:]


def test_a_gap_stays_once_the_deck_is_empty(all_but):
    game = arnak(items=ROW[:5], exiled=all_but("item", ROW[:5])).play("buy hat", "end-turn")
    assert game.view["items"]["row"] == ["horse", "axe", "rope", "dog", None]


def test_a_deck_is_not_refilled_in_mid_round_and_the_hand_has_no_limit():
    game = arnak(hand=["flask", *["fear"] * 5], deck=["axe"], play_area=["dog"]).play("play flask")
    assert (len(game.me.hand), game.me.play_area) == (6, ["dog"])


def test_exile_takes_from_hand_or_play_area_the_resolving_card_included_or_a_fear_tile():
    def axe():
        game = arnak(hand=["axe", "mortar"], play_area=["fear", "funding-car"], fear_tiles=1)
        return game.play("play axe")

    assert axe().options("exile") == {
        *("hand mortar", "play axe", "play fear", "play funding-car", "fear-tile")
    }
    assert axe().play("exile hand mortar").view["exiled"] == ["mortar"]
    assert axe().play("exile fear-tile").me.fear_tiles == 0
    assert axe().play("exile play fear").view["fear_supply"] == axe().view["fear_supply"] + 1
    game = axe().play("exile play axe")
    assert (game.view["exiled"], game.gained) == (["axe"], amount("1 compass"))
    game = axe().play("exile play funding-car")
    assert game.view["exiled"] == [] and "funding-car" not in game.me.owned


def test_fear_from_an_empty_supply_is_a_tile_that_stays():
    game = arnak(hand=["serpent-idol"], has=RICH, fear_supply=0).play("play serpent-idol")
    assert (game.finish_round().me.fear_tiles, game.me.sheet["fear"]) == (1, -2)


def test_an_upgrade_is_one_optional_step():
    game = arnak(has=RICH, assistants=["restorer"]).play("assistant restorer")
    assert game.moves == {"upgrade tablet", "upgrade arrowhead", "decline"}
    assert game.play("upgrade arrowhead").gained == amount("-1 arrowhead, 1 jewel")
    assert game.pending == "main-action"
