"""The expansion's items and artifacts."""

import pytest

from meeplehall import visible_events
from tests.games.arnak.table import BOX, NOTHING, RICH, Game, amount, arnak, dealt, silver

# Coins, points, travel icons, and the marks on the effect.
ITEMS = {
    "camera": (4, 2, "ship ship", ""),
    "crowbar": (2, 1, "ship", ""),
    "first-aid-kit": (2, 1, "car ship", ""),
    "fountain-pen": (2, 2, "ship", "free"),
    "hand-lens": (2, 1, "car", ""),
    "landing-net": (2, 1, "ship ship", "free"),
    "little-monkey": (1, 1, "boot boot", "free"),
    "parachute": (1, 1, "plane", "free once"),
    "shovel": (1, 1, "car car", ""),
    "sieve": (1, 1, "car", ""),
    "tool-box": (3, 1, "car ship", ""),
}
# Compasses and points.
ARTIFACTS = {
    "cape-of-dawn": (3, 1),
    "cursed-idol": (2, 1),
    "guardians-fang": (3, 2),
    "one-eyed-statue": (4, 2),
    "pathfinders-hat": (2, 1),
    "ruby-candleholder": (2, 1),
    "stone-key": (4, 2),
}
ROW = ["hat", "watch", "flask", "axe", "rope", "torch"]
DECK = ["hat", "fear", "axe", "funding-car", "rope"]


def table(**given):
    return arnak(expansion=True, **{"has": RICH} | given)


def playing(card, hand=(), **given):
    return table(hand=[card, *hand], **given).play(f"play {card}")


def test_the_expansion_adds_these_cards_and_names_those_that_it_leaves_out():
    box = dealt(expansion=True).state.catalogue()
    assert box["cards"].keys() - BOX["cards"].keys() == {*ITEMS, *ARTIFACTS} - {"stone-key"}
    missing = box["missing"]
    assert (len(missing["items"]), len(missing["artifacts"]), missing["guardians"]) == (7, 5, 5)
    assert not box["cards"].keys() & {*missing["items"], *missing["artifacts"]}
    assert set(box["unverified"]["cards"]) == {*ITEMS, *ARTIFACTS} - {"camera", "pathfinders-hat"}


def test_they_are_shuffled_in_only_with_the_option():
    for options, counts in [({"expansion": True}, [51, 41]), ({"track": "lizard"}, [40, 35])]:
        markets = [dealt(**options).saved[kind] for kind in ("items", "artifacts")]
        assert [len(market["deck"] + market["row"]) for market in markets] == counts


@pytest.mark.parametrize("item", ITEMS)
def test_an_items_price_points_icons_and_marks(item):
    coins, points, icons, marks = ITEMS[item]
    game = table(items=[item]).play(f"buy {item}")
    assert (game.gained, game.me.sheet["cards"]) == (amount(f"-{coins} coins"), points)
    game = table(hand=[item]).play("dig camp-coins 1", f"spend {item}")
    assert game.told("spend")[0]["icons"] == icons.split()
    assert (f"play {item}" in table(hand=[item]).play("pass").moves) == ("free" in marks)
    assert playing(item).view["exiled"] == ([item] if "once" in marks else [])


@pytest.mark.parametrize("artifact", ARTIFACTS)
def test_an_artifacts_price_points_and_icons(artifact):
    compasses, points = ARTIFACTS[artifact]
    game = table(artifacts=[artifact]).play(f"buy {artifact}", "decline")
    assert (game.gained, game.me.sheet["cards"]) == (amount(f"-{compasses} compasses"), points)
    game = table(hand=[artifact]).play("dig camp-coins 1", f"spend {artifact}")
    assert game.told("spend")[0]["icons"] == ["plane"]


def test_camera_activates_a_level_1_site_in_a_row_where_you_stand_your_own_included():
    tiles = {"lower-a": "i-2", "lower-d": "i-10", "upper-a": "i-4", "summit-a": "ii-1"}
    sites = {site: {"tile": tile} for site, tile in tiles.items()}
    game = playing("camera", sites=sites, spaces=["lower-a 1", "summit-a 1"])
    assert game.options("activate") == {"lower-a", "lower-d"}
    assert game.refuses("activate upper-a") == "not-in-row"
    assert game.play("activate lower-d").gained == amount("1 jewel")
    assert playing("camera", sites=sites, spaces=["camp-coins 1"]).gained == NOTHING


@pytest.mark.parametrize(("card", "gain"), [("watch", "1 coin"), ("mortar", "2 compasses")])
def test_crowbar_exiles_a_card_of_the_row_refills_at_once_and_pays_by_its_kind(card, gain):
    game = playing("crowbar", items=ROW, artifacts=["mortar", "sundial"])
    assert game.moves == {f"exile row {name}" for name in [*ROW[:5], "mortar"]}
    assert game.refuses("exile row torch") == "not-a-target"
    game.play(f"exile row {card}")
    assert (game.view["exiled"], game.gained) == ([card], amount(gain)) and game.revealed
    assert None not in game.view["items"]["row"] + game.view["artifacts"]["row"]


def test_first_aid_kit_looks_at_the_top_four_cards_privately_with_free_actions_closed():
    game = playing("first-aid-kit", deck=DECK, idols=1)
    assert sorted(game.me.looking_at) == sorted(DECK[:4]) and game.me.hand == []
    assert game.options("keep") == game.options("exile seen") == set(DECK[:4])
    assert game.refuses("idol arrowhead") == "free-actions-closed"
    assert game.play("decline").refuses("idol arrowhead") == "free-actions-closed"
    assert "axe" not in str(visible_events(game.events, 1))


def test_first_aid_kit_exiles_up_to_two_and_the_rest_go_back_in_any_order():
    game = playing("first-aid-kit", deck=DECK)
    supply = game.view["fear_supply"]
    assert not game.play("exile seen fear").options("keep")
    game.play("exile seen axe")
    assert game.moves == {"return hat", "return funding-car"}
    assert game.play("return hat").me.deck == ["funding-car", "hat", "rope"] and game.is_resolved
    assert (game.view["exiled"], game.view["fear_supply"]) == (["axe"], supply + 1)


def test_first_aid_kit_may_instead_take_one_into_the_hand():
    game = playing("first-aid-kit", deck=DECK).play("keep axe", "return fear", "return funding-car")
    assert (game.me.hand, game.me.deck) == (["axe"], ["hat", "funding-car", "fear", "rope"])
    assert not any(card in str(visible_events(game.events, 1)) for card in DECK)


def test_the_order_that_was_put_back_is_remembered_by_its_owner_alone():
    game = playing("first-aid-kit", deck=DECK)
    game.play("decline", "return fear", "return axe", "return hat")

    def guesses(seat):
        return {tuple(Game(game.state.resample(seat, seed)).me.deck) for seed in range(8)}

    assert guesses(0) == {("funding-car", "hat", "axe", "fear", "rope")} and len(guesses(1)) > 1


def test_first_aid_kit_looks_at_as_many_as_there_are():
    assert playing("first-aid-kit", deck=["hat"]).play("keep hat").is_resolved
    game = table(hand=["first-aid-kit"])
    assert game.state.previews()["play first-aid-kit"] == {"futile": {"code": "deck-empty"}}
    assert game.play("play first-aid-kit").is_resolved


def test_fountain_pen():
    assert playing("fountain-pen").gained == amount("1 coin, 1 tablet")


@pytest.mark.parametrize(
    ("glass", "picks"), [("1a", 0), ("2a", 1), ("3a", 1), ("4a", 2), ("6a", 2)]
)
def test_hand_lens_gives_a_pick_from_2_rows_and_two_different_ones_from_4(glass, picks):
    game = playing("hand-lens", track="monkey", glass=glass, deck=["rope"])
    left = {"draw", "coins", "tablets"}
    for pick in ["tablets", "coins"][:picks]:
        assert game.options("choose") == left
        left.remove(pick)
        game.play(f"choose {pick}")
    assert game.is_resolved and game.gained.tablets + game.gained.coins == picks


@pytest.mark.parametrize("glass", ["7a", "temple"])
def test_hand_lens_gives_all_three_from_7_rows(glass):
    game = playing("hand-lens", glass=glass, deck=["rope"])
    assert (game.me.hand, game.gained) == (["rope"], amount("1 coin, 1 tablet"))


def test_hand_lens_shows_the_drawn_card_before_the_next_pick_and_warns_when_it_gives_nothing():
    game = playing("hand-lens", glass="4a", deck=["rope"]).play("choose draw")
    assert game.me.hand == ["rope"] and game.options("choose") == {"coins", "tablets"}
    warning = table(hand=["hand-lens"]).state.previews()["play hand-lens"]
    assert warning == {"futile": {"code": "glass-too-low", "row": 2}}


@pytest.mark.parametrize(
    ("answer", "deck"), [("accept", ["hat", "fear"]), ("decline", ["fear", "hat"])]
)
def test_landing_net_gives_2_coins_and_lets_bought_items_go_on_top_of_the_deck(answer, deck):
    game = playing("landing-net", deck=["fear"], items=ROW)
    assert game.gained == amount("2 coins")
    assert game.play("buy hat", answer).me.deck == deck


def test_landing_net_covers_gained_items_goes_on_working_if_exiled_and_ends_with_the_round():
    game = playing("landing-net", ["ornate-hammer"], deck=["fear"], assistants=["curator"])
    game.play("assistant curator", "exile play landing-net", "play ornate-hammer")
    assert game.play("buy landing-net", "accept").me.deck == ["landing-net", "fear"]
    assert game.finish_round().me.lasting == []


def test_landing_net_does_nothing_when_spent_for_travel_and_airdrop_overrides_it():
    game = table(hand=["landing-net"], deck=["fear"], items=ROW)
    game.play("dig camp-coins 1", "spend landing-net").skip_to_my_turn()
    assert game.play("buy hat").is_resolved
    game = playing("landing-net", ["airdrop"], deck=["fear"], items=ROW)
    assert game.play("play airdrop", "buy axe").me.hand == ["axe"] and game.is_resolved


def test_little_monkey_gives_2_coins_and_may_exile_a_card_of_the_row_which_is_refilled_at_once():
    game = playing("little-monkey", items=ROW).play("exile row watch")
    assert game.view["items"]["row"] == ["hat", "flask", "axe", "rope", "torch"]
    assert game.gained == amount("2 coins") and "buy torch" in game.moves
    assert playing("little-monkey").play("decline").view["exiled"] == []


def test_parachute_sends_with_two_planes_off_and_leaves_the_main_action():
    game = playing("parachute", has="6 compasses", level_2=["ii-3"]).play("discover summit-a")
    assert game.me.spaces == ["summit-a 1"] and game.me.resources.compasses == 0
    assert game.pending == "main-action"


def test_parachute_may_follow_the_main_action_or_interrupt_a_dig():
    game = table(hand=["parachute", "fear", "rope"]).play("dig camp-jewel 1", "spend fear")
    game.play("play parachute", "dig camp-coins 1", "discard rope")
    assert game.gained == amount("2 coins, 1 jewel") and game.is_resolved


def test_parachute_waits_until_a_discovery_is_finished():
    game = table(hand=["parachute"], level_1=["i-1"]).play("discover lower-a", "spend coins")
    assert game.refuses("play parachute") == "move-unfinished"
    assert "play parachute" in game.play("choose compasses").moves


def test_parachute_warns_when_nobody_is_at_home():
    game = table(hand=["parachute"], spaces=["camp-coins 1", "camp-jewel 1"])
    assert game.state.previews()["play parachute"] == {"futile": {"code": "no-archaeologist"}}


def test_shovel_buys_an_artifact_2_compasses_off_and_exiles_it_after_its_effect():
    game = playing("shovel", artifacts=["traders-scales"]).play("buy traders-scales", "accept")
    assert "traders-scales" in game.me.play_area
    game.play("decline")
    assert (game.view["exiled"], game.me.play_area) == (["traders-scales"], ["shovel"])
    assert game.gained == amount("3 coins, -2 compasses")


def test_shovels_artifact_goes_even_if_its_effect_is_declined_and_only_once_if_it_exiles_itself():
    for moves in [["decline"], ["accept", "exile play mortar"]]:
        game = playing("shovel", artifacts=["mortar"]).play("buy mortar", *moves)
        assert game.view["exiled"] == ["mortar"] and game.is_resolved


def test_sieve_gives_a_coin_and_up_to_twice_a_draw_that_a_discard_must_follow():
    game = playing("sieve", ["torch"], deck=DECK).play("draw 1")
    assert game.options("discard") == {"torch", "hat"} and "decline" not in game.moves
    game.play("discard torch", "draw 1", "discard fear")
    assert (game.me.hand, game.gained) == (["hat"], amount("1 coin")) and game.is_resolved
    game = playing("sieve", ["torch"], deck=DECK).play("decline")
    assert game.me.hand == ["torch"] and game.is_resolved


def test_tool_box_resolves_an_item_of_the_row_which_stays_and_is_always_the_main_action():
    game = playing("tool-box", items=ROW)
    assert game.options("copy") == set(ROW[:5]) and game.refuses("copy torch") == "not-a-target"
    assert game.play("copy hat").gained == amount("1 coin, 1 compass") and game.is_resolved
    assert (game.view["items"]["row"], game.me.play_area) == (ROW[:5], ["tool-box"])


def test_tool_box_is_exiled_in_place_of_a_once_item():
    game = playing("tool-box", items=ROW, deck=["fear"] * 4).play("copy flask")
    assert (len(game.me.hand), game.view["exiled"]) == (3, ["tool-box"])
    assert "flask" in game.view["items"]["row"]


def test_tool_box_offers_both_branches_of_the_watch():
    game = playing("tool-box", items=ROW).play("copy watch")
    assert game.moves == {"choose coins", "choose pass"}
    assert game.play("choose pass").gained == amount("3 coins") and game.me.passed


def test_cape_of_dawn_draws_2_if_no_other_card_is_in_the_play_area_and_else_gives_3_coins():
    game = playing("cape-of-dawn", deck=DECK)
    assert (len(game.me.hand), game.gained) == (2, amount("-1 tablet"))
    game = playing("cape-of-dawn", deck=DECK, play_area=["fear"])
    assert (game.me.hand, game.gained) == ([], amount("-1 tablet, 3 coins"))


def test_on_the_monkey_track_cape_of_dawn_counts_every_card_as_another():
    for play_area, drawn in [([], 2), (["fear"], 0)]:
        given = {"track_artifact": "cape-of-dawn", "deck": DECK, "play_area": play_area}
        game = table(track="monkey", glass="3a", **given).play("research glass 4a", "accept")
        assert len(game.me.hand) == drawn


@pytest.mark.parametrize(
    ("moves", "gain", "hand"),
    [
        (["choose jewels", "accept"], "-1 coin, 1 jewel", []),
        (["choose arrowheads"], "1 arrowhead", []),
        (["choose tablets"], "2 tablets", []),
        (["choose coins"], "1 coin, 1 compass", []),
        (["choose draw"], "", ["hat"]),
    ],
)
def test_cursed_idol_gives_a_fear_and_a_slot_effect_with_no_idol_and_no_slot(moves, gain, hand):
    game = playing("cursed-idol", deck=DECK)
    assert len(game.moves) == 5 and "fear" in game.me.play_area
    assert (game.play(*moves).gained + amount("1 tablet"), game.me.hand) == (amount(gain), hand)
    assert game.me.filled_slots == 0


def test_guardians_fang_spends_any_unused_boon_without_its_effect_and_the_guardian_stays():
    guardians = ["guardian-1", "guardian-7", {"name": "guardian-2", "boon_used": True}]
    game = playing("guardians-fang", guardians=guardians, deck=DECK)
    assert game.options("spend") == {"guardian-1", "guardian-7"} and "decline" in game.moves
    assert game.refuses("spend guardian-2") == "boon-used"
    assert game.play("spend guardian-7").gained == amount("-1 tablet, 1 coin, 1 jewel")
    assert (game.me.hand, game.me.sheet["guardians"]) == ([], 15)
    assert game.refuses("boon guardian-7") == "boon-used"


def test_guardians_fang_gives_nothing_without_a_boon():
    game = table(hand=["guardians-fang"])
    assert game.state.previews()["play guardians-fang"] == {"futile": {"code": "no-boon"}}
    assert game.play("play guardians-fang").gained == amount("-1 tablet")


def test_one_eyed_statue():
    game = playing("one-eyed-statue").play("accept")
    assert game.gained + amount("1 tablet") == amount("-1 jewel, 2 tablets, 2 arrowheads")


def test_pathfinders_hat_relocates_from_a_camp_to_a_different_camp_and_activates_it():
    given = {"sites": {"lower-a": {"tile": "i-2"}, "lower-b": {"tile": "i-4"}}, "blocked": []}
    game = playing("pathfinders-hat", spaces=["camp-coins 1", "lower-a 1"], **given)
    targets = {move.split()[0] for move in game.options("move")}
    assert targets == {"camp-compasses", "camp-tablets", "camp-arrowhead", "camp-jewel"}
    game.play("move camp-compasses 2")
    assert game.me.spaces == ["camp-compasses 2", "lower-a 1"] and game.gained.compasses == 2
    assert playing("pathfinders-hat", spaces=["lower-a 1"], **given).is_resolved


def test_ruby_candleholder_exiles_and_gives_a_coin_or_once_a_jewel():
    game = playing("ruby-candleholder", play_area=["fear"]).play("choose exile", "exile play fear")
    assert (game.me.play_area, game.gained) == (["ruby-candleholder"], amount("-1 tablet, 1 coin"))
    game = playing("ruby-candleholder").play("choose jewels")
    assert game.view["exiled"] == ["ruby-candleholder"]
    assert game.gained == amount("-1 tablet, 1 jewel")


def test_ruby_candleholders_jewel_is_only_for_a_card_that_came_from_the_hand_and_is_still_there():
    game = table(artifacts=["ruby-candleholder"]).play("buy ruby-candleholder", "accept")
    assert game.pending == "exile"
    game = playing("ruby-candleholder", assistants=[silver("curator")])
    game.play("assistant curator", "exile play ruby-candleholder")
    assert game.gained.jewels == 0 and game.is_resolved


def test_the_new_stone_key_still_takes_an_idol_back():
    game = playing("stone-key", filled_slots=2)
    assert (game.me.filled_slots, game.me.idols) == (1, 1)
    assert BOX["cards"]["stone-key"]["cost"] == 3
