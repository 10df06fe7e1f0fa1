"""Where a leader meets a new track, a new card or the rival."""

import pytest

from tests.games.arnak.content.leaders.leading import LEADERS, dealt_to, led_by
from tests.games.arnak.table import NOTHING, RICH, amount, dealt

FOUR_COINS = "guardian-8"
NO_SNACKS = [{"used": False}] * 3


def before_the_guardian(leader, **given):
    return led_by(leader, track="lizard", track_guardian=FOUR_COINS, glass="4a", **given)


def with_new_cards(leader, **given):
    return led_by(leader, expansion=True, **given)


def after_the_rivals(tile, leader, **given):
    return led_by(leader, 1, to_move=None, rival={"stack": [tile]}, **given)


# The tracks ------------------------------------------------------------------------------------


@pytest.mark.parametrize("seed", range(5))
def test_the_row_is_laid_first_then_the_monkeys_artifact_then_the_archive(seed):
    others = dealt(seed=seed, track="monkey", leaders=["captain", "mystic"])
    game = dealt_to("professor", seed=seed, track="monkey")
    assert game.view["artifacts"]["row"] == others.view["artifacts"]["row"]
    assert game.view["track"]["artifact"] == others.view["track"]["artifact"]
    assert game.me.pieces["archive"] == others.saved["artifacts"]["deck"][:3]


def test_pilotings_planes_pay_for_a_bridge():
    game = led_by("captain", track="monkey", glass="6a", hand=["piloting"], has=RICH)
    game.play("play piloting", "choose travel", "research glass 7a")
    assert (game.me.glass, game.view["icons"]) == ("7a", ["plane"])
    assert game.gained == amount("-1 coin, -2 arrowheads, 1 compass")


def test_a_token_before_the_lizards_guardian_is_no_archaeologist_for_transmission():
    game = before_the_guardian("captain", hand=["transmission"])
    assert game.refuses("play transmission") == "too-few-archaeologists"


def test_the_lizards_guardian_counts_for_animal_bond_and_its_boon_flies_the_eagle():
    game = before_the_guardian("falconer", hand=["animal-bond"], has="4 coins")
    eagle = game.me.pieces["eagle"]
    game.play("overcome track", f"fly {FOUR_COINS}", "play animal-bond")
    assert (game.me.pieces["eagle"], game.options("choose")) == (eagle + 1, {"coins", "exile"})


def test_tracking_leaves_the_lizards_guardian_alone():
    game = led_by(
        "falconer",
        track="lizard",
        track_guardian=FOUR_COINS,
        guardian_stack=["guardian-1", "guardian-2"],
        level_1=["i-10"],
        hand=["tracking", "funding-car"],
        has="2 compasses",
    )
    game.play("play tracking", "discover lower-a", "spend funding-car", "wake guardian-2")
    assert game.saved["extras"]["track_guardian"] == FOUR_COINS
    for seed in range(10):
        assert game.state.resample(1, seed).view(1)["guardians_at_bottom"] == ["guardian-1"]


def test_a_ritual_overcomes_the_lizards_guardian():
    game = before_the_guardian("mystic", hand=["meditation"], pieces={"ritual_cards": 4})
    game.play("play meditation", "choose ritual", "ritual 4", "overcome track")
    assert (game.view["track"]["has_guardian"], game.me.sheet["guardians"]) == (False, 5)
    assert game.gained == NOTHING


def test_the_lizards_artifact_may_come_from_the_archive_and_be_paid_from_the_suitcase():
    pieces = {"archive": ["war-mask", "mortar"], "suitcase": {"compasses": 1}}
    game = led_by(
        "professor", track="lizard", glass="3a", notebook="2a", has="1 jewel", pieces=pieces
    )
    game.play("research notebook 3b", "buy war-mask")
    assert (game.me.play_area, game.me.pieces["suitcase"]["compasses"]) == (["war-mask"], 0)


def test_the_suitcase_pays_for_no_bridge():
    game = led_by("professor", track="lizard", has="2 coins", pieces={"suitcase": {"tablets": 2}})
    assert game.why("research glass 1a") == {"code": "cannot-afford", "needs": {"tablets": 2}}


def test_the_monkeys_artifact_is_not_the_professors_to_count_or_swap():
    game = led_by(
        "professor",
        track="monkey",
        track_artifact="war-mask",
        glass="3a",
        hand=["linguistics", "arnakology"],
        has="2 tablets, 1 arrowhead",
    )
    game.play("research glass 4a", "accept", "play linguistics")
    assert game.me.resources == amount("1 coin, 1 arrowhead")
    game.play("play arnakology", f"swap {game.me.pieces['archive'][0]}")
    assert "war-mask" not in game.options("swap") | set(game.me.pieces["archive"])


def test_a_snack_stays_on_the_place_of_an_eruption_and_still_bars_it():
    game = led_by(
        "explorer",
        track="lizard",
        glass="7a",
        notebook="5a",
        idols=1,
        has=RICH,
        spaces=["camp-coins 1"],
        sites={"lower-a": {"tile": "i-10"}},
        pieces={"snacks": [{"used": True, "site": "lower-a"}, *NO_SNACKS[1:]]},
    )
    game.play("research notebook 6a", "activate lower-a").skip_to_my_turn()
    assert (game.site("lower-a").tile, game.me.pieces["snacks"][0]["site"]) == (None, "lower-a")
    assert game.refuses("discover lower-a") == "site-barred"


def test_special_delivery_may_be_the_discard_for_the_monkeys_6a_and_comes_back():
    game = led_by("baroness", track="monkey", glass="5a", hand=["special-delivery"], has="1 jewel")
    game.play("research glass 6a")
    assert game.me.play_area == ["special-delivery"]
    while game.pending != "end-turn":
        game.play(min(game.moves))
    assert "special-delivery" in game.finish_round().me.hand


def test_the_lizards_idol_never_comes_from_a_leaders_slot():
    slots = [False, False, False, True]
    game = led_by("captain", track="lizard", glass="5a", has=RICH, slots=slots)
    assert game.refuses("research glass 6a") == "no-idol"


# The new cards and tiles -----------------------------------------------------------------------


def test_first_aid_kit_sends_the_mystics_fear_to_his_ritual_pile():
    game = with_new_cards("mystic", hand=["first-aid-kit"], deck=["fear", "fear", "hat"])
    game.play("play first-aid-kit", "exile seen fear", "exile seen fear")
    assert (game.me.pieces["ritual_cards"], game.me.deck) == (2, ["hat"])


def test_first_aid_kit_sets_off_hidden_fear():
    game = with_new_cards("captain", hand=["first-aid-kit"], deck=["hidden-fear", "hat"])
    game.play("play first-aid-kit", "exile seen hidden-fear", "decline")
    assert (game.gained, game.me.play_area) == (amount("1 compass"), ["fear", "first-aid-kit"])


def test_hidden_fear_is_no_fear_card_for_the_score_or_the_supply():
    game = led_by("captain", hand=["hidden-fear"], assistants=["curator"], fear_supply=0)
    assert (game.me.sheet["cards"], game.me.sheet["fear"]) == (-2, 0)
    game.play("assistant curator", "exile hand hidden-fear")
    assert (game.view["fear_supply"], game.me.fear_tiles, game.view["exiled"]) == (0, 1, [])


def test_the_specialist_may_be_a_new_assistant():
    supply = [["prospector"], ["guide"], ["smuggler"]]
    game = with_new_cards("captain", supply=supply).play("specialist", "borrow prospector")
    assert (game.gained, game.view["supply"][0]["top"]) == (amount("1 compass"), "prospector")


def test_the_one_at_the_specialist_cannot_be_sent_by_parachute():
    out = {"spaces": ["camp-coins 1", "camp-jewel 1"], "pieces": {"specialist": True}}
    game = with_new_cards("captain", hand=["parachute"], **out)
    assert game.state.previews()["play parachute"] == {"futile": {"code": "no-archaeologist"}}


@pytest.mark.parametrize("leader", LEADERS)
def test_cursed_idol_gives_no_blue_effect(leader):
    game = with_new_cards(leader, hand=["cursed-idol"], has="1 tablet").play("play cursed-idol")
    assert game.options("choose") == {"jewels", "arrowheads", "tablets", "coins", "draw"}


def test_special_delivery_overrides_landing_net_which_is_offered_if_she_keeps_it():
    def bought():
        hand = ["landing-net", "special-delivery"]
        game = with_new_cards("baroness", hand=hand, deck=["fear"], items=["hat"])
        return game.play("play landing-net", "buy hat")

    game = bought().play("play special-delivery")
    assert (game.me.hand, game.is_resolved) == (["hat"], True)
    assert bought().play("decline", "accept").me.deck == ["hat", "fear"]


def test_an_item_that_tool_box_copies_is_not_gained_or_counted():
    hand = ["tool-box", "special-delivery", "resourcefulness"]
    game = with_new_cards("baroness", hand=hand, items=["hat"]).play("play tool-box", "copy hat")
    assert game.is_resolved
    assert game.play("play resourcefulness").refuses("choose refresh") == "too-few-items"


def test_shovel_digs_in_the_archive_and_the_last_card_restocks_it():
    game = with_new_cards("professor", hand=["shovel"], pieces={"archive": ["stone-jar"]})
    game.play("play shovel", "buy stone-jar", "decline")
    assert (game.view["exiled"], len(game.me.pieces["archive"])) == (["stone-jar"], 3)


def test_crowbar_and_the_red_staff_do_not_reach_the_archive():
    game = with_new_cards("professor", hand=["crowbar"], red_staff=True)
    archive = game.me.pieces["archive"]
    assert game.play("play crowbar").refuses(f"exile row {archive[0]}") == "not-a-target"
    game.play(min(move for move in game.moves if move.startswith("exile row")))
    assert game.finish_round().me.pieces["archive"] == archive


def test_a_boon_that_flew_the_eagle_is_gone_for_guardians_fang():
    game = with_new_cards(
        "falconer", hand=["guardians-fang"], guardians=[FOUR_COINS], has="1 tablet"
    )
    game.play(f"fly {FOUR_COINS}", "play guardians-fang")
    assert (game.me.resources, game.is_resolved) == (NOTHING, True)


def test_parachute_moves_the_explorer_on_for_a_snack_and_leaves_her_main_action():
    game = with_new_cards("explorer", hand=["parachute"], spaces=["camp-coins 1"], has="")
    game.play("play parachute", "dig camp-tablets 1")
    assert (game.me.spaces, game.pending) == (["camp-tablets 1"], "main-action")
    assert game.me.pieces["snacks"][0] == {"used": True, "site": "camp-coins"}


def test_scouting_serves_only_the_first_of_two_discoveries_in_a_turn():
    hand = ["scouting", "parachute", "funding-car"]
    game = with_new_cards("explorer", hand=hand, has="5 compasses", level_1=["i-10", "i-1", "i-14"])
    game.play("play scouting", "discover lower-a", "spend funding-car", "unearth i-10")
    game.play("play parachute", "discover lower-b", "snack 1")
    assert (game.site("lower-b").tile, len(game.told("foreseen"))) == ("i-14", 2)


def test_pathfinders_hat_cannot_take_the_explorer_to_a_snack():
    pieces = {"snacks": [{"used": True, "site": "camp-jewel"}, *NO_SNACKS[1:]]}
    game = with_new_cards(
        "explorer", hand=["pathfinders-hat"], spaces=["camp-coins 1"], has="1 tablet", pieces=pieces
    )
    assert game.play("play pathfinders-hat").refuses("move camp-jewel 1") == "site-barred"


def test_cartography_takes_the_new_idols_fear_with_its_arrowhead():
    sites = {"lower-a": {"idol": "fear-arrowhead"}}
    game = with_new_cards("explorer", hand=["cartography"], sites=sites, has="")
    game.play("play cartography", "choose snack", "copy-idol lower-a")
    assert (game.gained, game.me.sheet["fear"]) == (amount("1 tablet, 1 arrowhead"), -1)


def test_blindsight_spares_the_mystic_the_new_idols_fear():
    game = with_new_cards(
        "mystic",
        hand=["blindsight", "funding-car"],
        sites={"lower-a": {"idol": "fear-arrowhead"}},
        level_1=["i-14"],
        has="2 compasses",
    )
    game.play("play blindsight", "discover lower-a", "spend funding-car", "choose exile", "decline")
    assert (game.me.idols, game.me.resources.arrowheads, game.me.sheet["fear"]) == (1, 0, 0)


def test_the_new_stone_key_frees_a_fear_slot_which_gives_its_fear_again():
    slots = [True, False, False, False, False]
    game = with_new_cards("mystic", hand=["stone-key"], has="1 tablet", slots=slots)
    game.play("play stone-key", "idol tablets", "slot 1")
    assert game.me.play_area == ["fear", "stone-key"]


# The rival -------------------------------------------------------------------------------------


@pytest.mark.parametrize("leader", LEADERS)
def test_in_solo_the_player_has_a_leader_and_the_rival_none(leader):
    game = dealt(1, leaders=leader, difficulty=10)
    assert (game.me.board, game.me.resources) == (leader, amount("1 coin, 1 compass"))
    assert game.view["rival"].keys().isdisjoint({"board", "pieces"})


def test_the_rival_ignores_a_snack():
    pieces = {"snacks": [{"used": True, "site": "camp-jewel"}, *NO_SNACKS[1:]]}
    game = after_the_rivals("dig-jewel", "explorer", pieces=pieces)
    assert game.rival.spaces == ["camp-jewel 1"]


def test_the_rival_never_buys_from_the_archive():
    given = {"pieces": {"archive": ["treasure-chest"]}, "artifacts": ["mortar"], "difficulty": 5}
    game = after_the_rivals("artifact-red", "professor", **given)
    assert (game.rival.cards, game.me.pieces["archive"]) == (["mortar"], ["treasure-chest"])
