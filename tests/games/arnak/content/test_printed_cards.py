"""The price, points, travel icons and marks of every item and artifact."""

import pytest

from tests.games.arnak.table import BOX, RICH, amount, arnak

# Coins, points, travel icons, and whether the effect is free or once only.
ITEMS = {
    "aeroplane": (4, 3, "plane plane", ""),
    "airdrop": (2, 1, "plane", "once"),
    "army-knife": (3, 1, "car ship", ""),
    "automobile": (3, 3, "car car", "free"),
    "axe": (2, 2, "ship", ""),
    "bear-trap": (2, 1, "car", "once"),
    "binoculars": (4, 1, "ship", ""),
    "bow-and-arrows": (2, 2, "car", ""),
    "brush": (3, 3, "car", ""),
    "carrier-pigeon": (2, 1, "ship", "free"),
    "chronometer": (3, 2, "ship ship", "free"),
    "dog": (3, 1, "car", ""),
    "fishing-rod": (2, 2, "ship", ""),
    "flask": (2, 1, "ship", "once"),
    "gold-pan": (1, 1, "ship ship", "free"),
    "grappling-hook": (2, 2, "car", ""),
    "hat": (1, 1, "ship", "free"),
    "horse": (4, 1, "car car", ""),
    "hot-air-balloon": (2, 1, "plane", "once"),
    "journal": (3, 1, "car ship", "once"),
    "lantern": (3, 2, "car", ""),
    "large-backpack": (3, 1, "car", ""),
    "machete": (4, 1, "car", ""),
    "ostrich": (3, 1, "car car", ""),
    "pack-donkey": (4, 1, "car car", ""),
    "parrot": (2, 2, "ship", ""),
    "pickaxe": (1, 1, "car", ""),
    "precision-compass": (4, 1, "ship", ""),
    "revolver": (4, 1, "ship ship", ""),
    "rope": (2, 1, "ship", ""),
    "rough-map": (1, 1, "ship", "once"),
    "sea-turtle": (3, 1, "ship ship", ""),
    "steam-boat": (3, 3, "ship ship", "free"),
    "sturdy-boots": (1, 1, "car car", ""),
    "tent": (4, 2, "car", ""),
    "theodolite": (3, 1, "ship", ""),
    "torch": (2, 2, "ship", ""),
    "trowel": (1, 1, "car", ""),
    "watch": (1, 1, "ship", "free"),
    "whip": (2, 1, "car", "once"),
}
# Compasses and points.
ARTIFACTS = {
    "ancient-wine": (3, 1),
    "ceremonial-rattle": (3, 2),
    "cleansing-cauldron": (3, 1),
    "coconut-flask": (3, 2),
    "crystal-earring": (4, 2),
    "decorated-horn": (2, 1),
    "guardians-crown": (4, 2),
    "guardians-ocarina": (4, 2),
    "guiding-skull": (4, 1),
    "guiding-stone": (3, 1),
    "hunting-arrows": (4, 1),
    "idol-of-ara-anu": (3, 1),
    "inscribed-blade": (2, 1),
    "monkey-medallion": (4, 2),
    "mortar": (3, 1),
    "obsidian-earring": (4, 2),
    "ornate-hammer": (4, 2),
    "passage-shell": (3, 1),
    "pathfinders-sandals": (3, 1),
    "pathfinders-staff": (4, 1),
    "ritual-dagger": (4, 2),
    "runes-of-the-dead": (4, 1),
    "sacred-drum": (4, 1),
    "serpent-idol": (2, 1),
    "serpents-gold": (3, 2),
    "star-charts": (4, 2),
    "stone-jar": (2, 1),
    "stone-key": (3, 2),
    "sundial": (2, 1),
    "tigerclaw-hairpin": (4, 2),
    "traders-coins": (3, 1),
    "traders-scales": (4, 2),
    "treasure-chest": (4, 3),
    "war-club": (4, 1),
    "war-mask": (3, 1),
}


def test_there_are_forty_items():
    assert {name for name, card in BOX["cards"].items() if card["kind"] == "item"} == set(ITEMS)
    assert len(ITEMS) == 40


@pytest.mark.parametrize("item", ITEMS)
def test_an_items_price_points_and_icons(item):
    coins, points, icons, _ = ITEMS[item]
    game = arnak(has=RICH, items=[item]).play(f"buy {item}")
    assert (game.gained, game.me.sheet["cards"]) == (amount(f"-{coins} coins"), points)
    game = arnak(hand=[item]).play("dig camp-coins 1", f"spend {item}")
    assert game.told("spend")[0]["icons"] == icons.split()
    assert game.play(*game.proposal).me.play_area == [item] and game.gained == amount("2 coins")


@pytest.mark.parametrize("item", ITEMS)
def test_free_items_need_no_main_action_and_once_items_go_to_exile(item):
    mark = ITEMS[item][3]
    game = arnak(hand=[item]).play("pass")
    assert (f"play {item}" in game.moves) == (mark == "free")
    game = arnak(hand=[item]).play(f"play {item}")
    assert (game.view["exiled"], game.me.play_area) == (
        ([item], []) if mark == "once" else ([], [item])
    )


def test_there_are_thirty_five_artifacts():
    found = {name for name, card in BOX["cards"].items() if card["kind"] == "artifact"}
    assert found == set(ARTIFACTS) and len(found) == 35


@pytest.mark.parametrize("artifact", ARTIFACTS)
def test_an_artifacts_price_points_and_icons(artifact):
    compasses, points = ARTIFACTS[artifact]
    game = arnak(has=RICH, artifacts=[artifact]).play(f"buy {artifact}", "decline")
    assert (game.gained, game.me.sheet["cards"]) == (amount(f"-{compasses} compasses"), points)
    assert game.me.play_area == [artifact] and game.is_resolved
    game = arnak(hand=[artifact]).play("dig camp-coins 1", f"spend {artifact}")
    planes = 2 if artifact == "guardians-ocarina" else 1
    assert game.told("spend")[0]["icons"] == ["plane"] * planes
