"""States that release 1.0 stored, where the rules have since been corrected."""

import json
from random import Random

import meeplehall
from meeplehall.games import from_storage
from tests.conformance.deals import play_out
from tests.games.arnak.table import Game, arnak


def test_a_discard_that_was_owed_under_the_old_ruling_opens_with_free_actions():
    saved = arnak(hand=["hat", "fear"]).saved
    saved["stack"][:0] = [{"do": "discard"}, {"do": "source", "kind": "assistant", "name": "scout"}]
    game = Game(meeplehall.from_json(json.dumps(saved)))
    assert game.moves == {"discard hat", "discard fear", "play hat"}
    assert play_out(game.state, Random(0)).winners()


def test_a_stored_game_goes_on_from_a_step_that_now_has_nothing_to_ask():
    saved = arnak(hand=[]).saved
    saved["stack"].insert(0, {"do": "discard"})
    assert Game(from_storage(json.dumps(saved))).pending == "main-action"
