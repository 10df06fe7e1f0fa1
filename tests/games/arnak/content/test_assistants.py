"""Both sides of each assistant."""

import pytest

from tests.games.arnak.table import NOTHING, RICH, amount, arnak, gold, silver

GAINS = {
    "banker": ("2 coins", "3 coins"),
    "scribe": ("1 tablet", "1 coin, 1 tablet"),
    "pilot": ("1 coin", "2 coins"),
    "driver": ("1 compass", "1 coin, 1 compass"),
    "captain": ("1 compass", "1 coin, 1 compass"),
    "navigator": ("1 compass", "2 compasses"),
}


def use(assistant, **position):
    return arnak(assistants=[assistant], **position).play(f"assistant {assistant['name']}")


@pytest.mark.parametrize("level", [silver, gold])
@pytest.mark.parametrize("name", GAINS)
def test_an_assistant_gives_its_gain_as_a_free_action_and_is_exhausted(name, level):
    game = use(level(name))
    assert (game.gained, game.pending) == (amount(GAINS[name][level is gold]), "main-action")
    assert game.refuses(f"assistant {name}") == "assistant-not-ready"


@pytest.mark.parametrize("level", [silver, gold])
@pytest.mark.parametrize(
    ("name", "icon"), {"pilot": "plane", "driver": "car", "captain": "ship"}.items()
)
def test_a_travel_assistant_gives_icons_instead_inside_a_payment(name, icon, level):
    game = arnak(assistants=[level(name)], has=NOTHING)
    assert game.refuses(f"spend {name}") == "not-now"
    game.play("dig camp-tablets 1", f"spend {name}")
    assert game.told("spend")[0]["icons"] == [icon] * (2 if level is gold else 1)
    assert (game.gained, game.me.assistants) == (amount("2 tablets"), [level(name, False)])


def test_porter_gives_an_arrowhead_for_a_boot_and_in_gold_for_nothing():
    game = use(silver("porter"), hand=["fear"])
    assert game.moves == {"spend fear", "spend coins", "decline"}
    assert game.play("spend fear").gained == amount("1 arrowhead")
    assert use(silver("porter")).play("spend coins").me.resources == amount("1 arrowhead")
    assert use(silver("porter"), has=NOTHING).gained == NOTHING
    assert use(gold("porter")).gained == amount("1 arrowhead")


def test_dealer_gives_an_arrowhead_for_a_coin_and_in_gold_a_jewel_instead():
    assert use(silver("dealer")).play("accept").gained == amount("-1 coin, 1 arrowhead")
    for prize in "arrowheads", "jewels":
        game = use(gold("dealer")).play("accept", f"choose {prize}")
        assert game.gained == amount(f"-1 coin, 1 {prize}")
    assert use(gold("dealer"), has=NOTHING).pending == "main-action"


@pytest.mark.parametrize(("level", "gain"), [(silver, ""), (gold, "1 compass")])
def test_curator_exiles_and_in_gold_adds_a_compass(level, gain):
    game = use(level("curator"), hand=["fear"]).play("exile hand fear")
    assert (game.me.owned, game.gained) == ([], amount(gain))


@pytest.mark.parametrize(("level", "gain"), [(silver, ""), (gold, "1 compass")])
def test_restorer_upgrades_and_in_gold_adds_a_compass(level, gain):
    game = use(level("restorer"), has="1 tablet").play("upgrade tablet")
    assert game.me.resources == amount("1 arrowhead") + amount(gain)


def test_scout_draws_and_must_then_discard_and_in_gold_only_draws():
    game = use(silver("scout"), hand=["fear"], deck=["hat"]).play("draw 1")
    assert game.moves == {"discard fear", "discard hat", "play hat"}
    assert game.play("discard fear").me.hand == ["hat"]
    assert use(gold("scout"), hand=["fear"], deck=["hat"]).me.hand == ["fear", "hat"]


def test_the_silver_scout_discards_even_if_nothing_was_drawn():
    assert use(silver("scout"), hand=["axe"]).me.play_area == ["axe"]
    game = use(silver("scout"), hand=["axe"], deck=["hat"]).play("decline")
    assert (game.me.play_area, game.me.deck) == (["axe"], ["hat"])


@pytest.mark.parametrize(("level", "off"), [(silver, 1), (gold, 2)])
def test_bargainer_buys_at_a_discount_as_the_main_action(level, off):
    game = use(level("bargainer"), has=RICH, items=["tent"]).play("buy tent")
    assert game.gained == amount(f"{off - 4} coins") and game.is_resolved
    assert game.me.assistants == [level("bargainer", False)]
    game = use(level("bargainer"), has=RICH, artifacts=["serpents-gold"])
    game.play("buy serpents-gold", "accept")
    assert game.gained == amount(f"4 coins, {off - 3} compasses")


def test_bargainer_is_offered_only_with_a_card_to_buy_and_then_one_must_be_bought():
    position = {"items": ["tent", "horse", "machete", "revolver", "dog"], "hand": ["hat"]}
    game = arnak(assistants=["bargainer"], has="1 coin", artifacts=["war-club"], **position)
    assert game.refuses("assistant bargainer") == "nothing-to-buy"
    game = use(silver("bargainer"), has="2 coins", artifacts=["war-club"], **position)
    assert game.moves == {"buy dog"}


def test_bargainer_is_no_free_action():
    game = arnak(assistants=["bargainer"], has=RICH).play("pass")
    assert game.refuses("assistant bargainer") == "main-action-done"
