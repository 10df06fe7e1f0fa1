"""Set-up positions and saved states: what is refused, and that what is accepted plays on."""

import json
from random import Random

import pytest

import meeplehall
from meeplehall import BadSavedState, BadSetup
from tests.conformance.deals import Deal, play_out
from tests.damage import tries
from tests.games.arnak.profile import PROFILE, eager
from tests.games.arnak.table import RESOURCES, arnak

TRIES = tries(150)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("side", ["bird", "snake"])
def test_an_empty_setup_changes_nothing(side, players):
    plain, set_up = (
        meeplehall.new_game("arnak", players, 3, setup, side=side) for setup in (None, {})
    )
    assert plain.to_json() == set_up.to_json()


def test_a_named_piece_leaves_the_pile_that_it_was_dealt_to():
    game = arnak(hand=["whip"], assistants=["porter"], guardians=["guardian-1"])
    saved = game.saved
    assert "whip" not in saved["items"]["deck"] + saved["items"]["row"]
    assert sum(map(len, saved["supply"])) == 11 and len(saved["guardian_stack"]) == 14


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hand": ["whipp"]}, r"players\[0\].hand\[0\]: there is no card called 'whipp'"),
        ({"hand": "whip"}, "must be a list"),
        ({"hand": ["whip"], "deck": ["whip"]}, "whip is used twice"),
        ({"hand": ["whip"], "items": ["whip"]}, "whip is used twice"),
        ({"hand": ["fear"] * 18}, "only 19 Fear cards"),
        ({"hand": ["funding-car"] * 41}, "more than 40 starting cards"),
        ({"items": ["mortar"]}, "mortar is on the wrong side"),
        ({"exiled": ["fear"]}, "only a player can hold a starting card"),
        ({"round": 6}, "from 1 to 5"),
        ({"colour": "red"}, "unknown key 'colour'"),
        ({"has": "-1 coin"}, "from 0 to 999"),
        ({"assistants": ["banker", "scribe", "pilot"]}, "0 to 2 entries"),
        ({"assistants": ["pilot"], "supply": [["pilot"], [], []]}, "pilot is used twice"),
        ({"rescue": ["pilot"]}, "only the snake side"),
        ({"rival": {}}, "only a solo game"),
        ({"glass": "2c"}, "bird side has no space 2c"),
        ({"notebook": "1a"}, "cannot pass its glass"),
        ({"arrivals": [0]}, "arrivals must be exactly"),
        ({"temple_tiles": [5]}, "worth 2, 6 or 11"),
        ({"temple_bonus": ["refresh"]}, "no bonus tile called 'refresh'"),
        ({"spaces": ["lower-a 1"]}, "lower-a, which has no tile"),
        ({"spaces": ["camp-coins 2"]}, "camp-coins 2 is used twice"),
        ({"blocked": ["lower-a"]}, "only camps can be blocked"),
        ({"sites": {"lower-a": {"idol": "draw"}}}, "no idol called 'draw'"),
        ({"sites": {"lower-a": {"tile": "ii-1"}}}, "tile of the other level"),
        ({"sites": {"camp-coins": {"tile": "i-1"}}}, "is a camp"),
        ({"sites": {"lower-a": {"guardian": "guardian-1"}}}, "is not discovered"),
        ({"others": [{"passed": True}], "to_move": 1}, "that player has passed"),
        ({"players": 1, "rival": {"stack": ["item-red"]}}, "see the red_tiles option"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(BadSetup, match=cause):
        arnak(**position)


def test_the_largest_setup_can_be_saved_to_the_end():
    board = {"resources": dict.fromkeys(RESOURCES, 999), "idols": 999, "fear_tiles": 999}
    board |= {"hand": ["funding-car"] * 40, "temple_tiles": [2] * 88, "glass": "temple"}
    state = meeplehall.new_game("arnak", seed=1, setup={"players": [board], "fear_supply": 0})
    play_out(state, Random(1), eager)
    assert meeplehall.from_json(state.to_json()).scores() == state.scores()


def test_every_shape_of_pending_work_that_play_reaches_loads_again():
    """The checks on a saved stack must never refuse a real game."""
    shapes = set()
    for number in range(TRIES // 4):
        deal = Deal(PROFILE, "rich", number)
        state = deal.start()
        while state.to_move is not None:
            state.apply(eager(state, deal.rng))
            shape = frozenset(step.kind for step in state.position.stack)
            if shape not in shapes:
                shapes.add(shape)
                assert meeplehall.from_json(state.to_json()).legal_moves() == state.legal_moves()
    assert len(shapes) > 100


def test_a_heap_of_nested_steps_is_refused():
    saved, step = arnak().saved, {"do": "gain", "amount": {"coins": 9}}
    for _ in range(3):
        step = {"do": "seq", "steps": [step] * 9}
    saved["stack"].insert(0, {"do": "may", "effect": step})
    with pytest.raises(BadSavedState, match="more than 100 steps are pending"):
        meeplehall.from_json(json.dumps(saved))


def test_a_pending_step_that_only_free_actions_could_answer_is_refused():
    saved = arnak(idols=1).saved
    saved["stack"].insert(0, {"do": "recall"})
    with pytest.raises(BadSavedState, match="not a decision with a move to make"):
        meeplehall.from_json(json.dumps(saved))


def test_a_second_sifting_cannot_interrupt_the_first():
    saved = arnak().saved
    sift = {"do": "draw-and-sift", "most": 2, "from_bottom": False, "may_return": False}
    saved["stack"][:0] = [sift, {"do": "discard-looked-at"}]
    with pytest.raises(BadSavedState, match="while drawn cards are being sifted"):
        meeplehall.from_json(json.dumps(saved))


def test_a_fuzzed_stack_is_refused_or_plays_on():
    """Each step is valid by itself, so only the checks on the whole stack can catch these."""
    positions = [s for n in range(3) for s in Deal(PROFILE, "rich", n).positions()]
    saves = [state.to_json() for state in positions if len(state.position.stack) > 2]
    steps = {json.dumps(step) for saved in saves for step in json.loads(saved)["stack"]}
    by_kind = {}
    for step in sorted(steps):
        by_kind.setdefault(json.loads(step)["do"], []).append(step)
    accepted = 0
    for number in range(TRIES):
        rng = Random(number)
        saved = json.loads(rng.choice(saves))
        for _ in range(rng.randint(1, 3)):
            step = json.loads(rng.choice(rng.choice(list(by_kind.values()))))
            saved["stack"].insert(rng.randrange(len(saved["stack"]) + 1), step)
        try:
            state = meeplehall.from_json(json.dumps(saved))
        except BadSavedState:
            continue
        accepted += 1
        turn = state.turn
        while state.to_move is not None and state.turn == turn:
            state.apply(eager(state, rng))
            state = meeplehall.from_json(state.to_json())
    assert TRIES / 10 < accepted < TRIES
