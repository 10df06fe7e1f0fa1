from functools import partial

import pytest

from tests.games.arnak.content.leaders.leading import dealt_to, led_by
from tests.games.arnak.table import amount, silver

baroness = partial(led_by, "baroness")
DELIVERY = "special-delivery"
ITEMS = ["hat", "horse", "whip", "rope", "axe", "dog"]


def test_she_gains_a_coin_at_the_start_of_rounds_2_to_5():
    game = dealt_to("baroness")
    coins = [game.me.resources.coins] + [game.finish_round().me.resources.coins for _ in range(4)]
    assert coins == [2, 3, 4, 5, 6]


def test_connections_gives_a_coin_and_may_replace_the_item_next_to_the_staff_at_once():
    game = baroness(hand=["connections"], items=ITEMS).play("play connections", "accept")
    assert (game.gained, game.view["exiled"]) == (amount("1 coin"), ["hat"])
    assert (game.view["items"]["row"], game.pending) == (ITEMS[1:], "main-action")
    game = baroness(hand=["connections"], items=ITEMS).play("play connections", "decline")
    assert game.view["items"]["row"] == ITEMS[:5]


def test_research_notes_gives_a_compass_freely_or_a_jewel_for_2_coins_as_the_main_action():
    def notes():
        return baroness(hand=["research-notes"], has="2 coins").play("play research-notes")

    game = notes().play("choose compasses")
    assert (game.gained, game.pending) == (amount("1 compass"), "main-action")
    game = notes().play("choose jewels")
    assert (game.me.resources, game.is_resolved) == (amount("1 jewel"), True)


@pytest.mark.parametrize(("has", "before"), [("1 coin", []), ("2 coins", ["pass"])])
def test_the_jewel_needs_its_coins_and_the_main_action(has, before):
    game = baroness(hand=["research-notes"], has=has).play(*before, "play research-notes")
    assert game.gained == amount("1 compass")


def test_the_jewel_cannot_be_the_main_action_in_the_middle_of_a_free_one():
    game = baroness(hand=["research-notes", "connections"], has="2 coins")
    game.play("play connections", "play research-notes", "decline")
    assert (game.gained, game.pending) == (amount("1 coin, 1 compass"), "main-action")


def test_resourcefulness_goes_by_the_items_in_her_play_area():
    def played(cards):
        tired = [silver("banker", ready=False)]
        game = baroness(hand=["resourcefulness"], play_area=cards, assistants=tired)
        return game.play("play resourcefulness")

    assert played(["mortar", "fear"]).gained == amount("1 coin")
    assert played(ITEMS[:2]).options("choose") == {"coins", "compasses"}
    assert played(ITEMS[:1]).play("choose compasses").gained == amount("1 compass")
    assert played(ITEMS[:3]).play("choose refresh", "refresh banker").me.assistants[0]["ready"]


def test_resourcefulness_counts_an_item_that_was_spent_for_travel():
    game = baroness(hand=["resourcefulness", "hat"])
    game.play("dig camp-tablets 1", "spend hat", "play resourcefulness")
    assert "compasses" in game.options("choose")


def test_she_starts_with_special_delivery_and_draws_four():
    for seed in range(8):
        game = dealt_to("baroness", seed=seed)
        assert (DELIVERY in game.me.hand, len(game.me.hand), len(game.me.deck)) == (True, 5, 1)
        assert DELIVERY in game.state.resample(1, seed).view(0)["private"][0]["hand"]


def test_special_delivery_takes_a_bought_item_into_her_hand():
    game = baroness(hand=[DELIVERY], items=ITEMS).play("buy hat")
    assert game.moves == {f"play {DELIVERY}", "decline"}
    game.play(f"play {DELIVERY}")
    assert (game.me.hand, game.me.deck, game.me.play_area) == (["hat"], [], [DELIVERY])


def test_she_may_keep_it_for_another_item():
    game = baroness(hand=[DELIVERY], items=ITEMS).play("buy hat", "decline")
    assert (game.me.hand, game.me.deck) == ([DELIVERY], ["hat"])


@pytest.mark.parametrize("card", ["monkey-medallion", "ornate-hammer"])
def test_special_delivery_takes_an_item_wherever_else_it_would_have_gone(card):
    game = baroness(hand=[DELIVERY, card], items=ITEMS, has="1 tablet")
    assert game.play(f"play {card}", "buy axe", f"play {DELIVERY}").me.hand == ["axe"]


def test_special_delivery_has_no_effect_at_any_other_moment():
    game = baroness(hand=[DELIVERY], artifacts=["stone-jar"], has="2 compasses")
    assert game.refuses(f"play {DELIVERY}") == "no-item-gained"
    assert f"play {DELIVERY}" not in game.play("buy stone-jar").moves


@pytest.mark.parametrize(
    "use",
    [
        ["dig camp-coins 1", f"spend {DELIVERY}"],
        ["play parrot", f"discard {DELIVERY}"],
        ["play axe", f"exile hand {DELIVERY}"],
    ],
)
def test_however_it_went_it_returns_at_the_rounds_end_as_one_of_her_five_cards(use):
    game = baroness(hand=[DELIVERY, "parrot", "axe"], deck=["fear"] * 6).play(*use)
    assert DELIVERY not in game.me.hand
    game.finish_round()
    assert (DELIVERY in game.me.hand, len(game.me.hand)) == (True, 5)
    assert game.me.owned.count(DELIVERY) == 1
