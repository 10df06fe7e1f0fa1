"""A content module that lives in this file alone: nothing else is edited to add it."""

from dataclasses import replace

import pytest

import meeplehall
from meeplehall.core.options import Option
from meeplehall.games.arnak.content.base.tracks import BIRD
from meeplehall.games.arnak.content.declare import (
    NO_REWARDS,
    Space,
    assistant,
    item,
    track_spaces,
)
from meeplehall.games.arnak.content.modules import MODULES
from meeplehall.games.arnak.model.components import Guardian, PlayerBoard, SiteTile, Slot
from meeplehall.games.arnak.model.manifest import ContentModule, Manifest
from meeplehall.games.arnak.model.resources import COIN, JEWEL, TABLET
from meeplehall.games.arnak.model.track import Track, TrackRow
from meeplehall.games.arnak.model.travel import PLANE, SHIP
from meeplehall.games.arnak.options import OPTIONS
from meeplehall.games.arnak.rules.effects.assistants import Recruit
from meeplehall.games.arnak.rules.effects.basic import Gain, Seq
from meeplehall.games.arnak.rules.effects.deck import Draw
from tests.bots.playing import final_scores
from tests.conformance.audit import Audit
from tests.conformance.deals import Deal
from tests.games.arnak.profile import PROFILE
from tests.games.arnak.table import Game, amount
from tests.pins import test_pins

_ROWS = [NO_REWARDS, *[TrackRow(Gain(COIN), 2 * row, Recruit(), row) for row in range(1, 8)]]
_LADDER = {f"{row}a": Space(TABLET, f"{row + 1}a", (1, 1, 1)) for row in range(1, 7)}
_LADDER |= {"start": Space(0, "1a 1d"), "1d": Space(COIN, "2a")}
_LADDER |= {"7a": Space(JEWEL, "temple"), "temple": Space(JEWEL, "")}
_DECK = ["fear", "funding-car", "funding-ship", "exploration-car", "exploration-ship"]

SANDBOX = Manifest(
    "sandbox",
    format=2,
    cards=[item("kite", 1, 2, PLANE, Seq(Draw(1), Gain(TABLET)))],
    guardians=[Guardian("guardian-16", COIN, boon_travel=SHIP)],
    site_tiles=[SiteTile("i-99", 1, Gain(3 * COIN))],
    assistants=[assistant("jeweller", Gain(JEWEL), Gain(2 * JEWEL))],
    track=Track("ladder", track_spaces(_LADDER, _ROWS), _ROWS, BIRD.temple_costs),
    boards=[PlayerBoard("crowd", _DECK, [Slot(5), Slot(5)], 3, round_start={2: Gain(JEWEL)})],
)
MODULE = ContentModule(
    [Option("sandbox", (False, True), False)],
    lambda options: [SANDBOX] if options["sandbox"] else [],
    lambda options, players, seed: ["crowd"] * players if options["sandbox"] else [],
)


@pytest.fixture(scope="module", autouse=True)
def installed():
    MODULES.append(MODULE)
    OPTIONS.extend(MODULE.options)
    yield
    MODULES.remove(MODULE)
    OPTIONS.remove(MODULE.options[0])


def test_each_new_component_is_played_by_the_same_rules():
    me = {"hand": ["kite", "fear", "fear"], "deck": ["funding-car"], "resources": {"compasses": 3}}
    setup = {"players": [me, {"passed": True}], "sites": {"lower-a": {"idol": "coin"}}}
    setup |= {"level_1": ["i-99"], "guardians": ["guardian-16"], "supply": [["jeweller"], [], []]}
    game = Game(meeplehall.new_game("arnak", seed=1, setup=setup, sandbox=True))
    for turn in [
        ["play kite"],
        ["discover lower-a", "spend funding-car"],
        ["overcome lower-a"],
        ["research glass 1d"],
        ["research notebook 1d", "recruit jeweller", "assistant jeweller"],
        ["dig camp-tablets 1", "spend fear"],
        ["dig camp-arrowhead 1", "spend fear"],
    ]:
        game.play(*turn, "end-turn")
    assert game.me.resources == amount("2 coins, 3 tablets, 1 arrowhead, 1 jewel")
    assert (len(game.me.spaces), game.me.sheet["slots"], game.me.sheet["research"]) == (3, 10, 3)
    assert game.finish_round().me.resources.jewels == 2
    assert "kite" in game.state.catalogue()["cards"]
    assert "kite" not in meeplehall.catalogue("arnak")["cards"]


def test_it_keeps_the_contract():
    variants = [{"players": 1, "sandbox": True}, {"players": 3, "side": "snake", "sandbox": True}]
    profile = replace(PROFILE, variants=variants)
    audit = Audit(profile, checked=0.05)
    audit.play(Deal(profile, "eager", 0))
    audit.play(Deal(profile, "rich", 1))
    audit.conclude()


def test_bots_play_it():
    easy, aimless = final_scores("arnak", ["easy", "random"], seed=1, sandbox=True)
    assert easy > aimless + 20


def test_the_pinned_games_are_unchanged_beside_it():
    pins = [pin for pin in test_pins.PINS["games"] if pin["game"] == "arnak"]
    for pin in pins:
        test_pins.test_a_seed_gives_the_same_deal_move_numbers_and_observation(pin)
    test_pins.test_the_same_move_numbers_give_the_same_saved_states_and_observations(pins[0])
