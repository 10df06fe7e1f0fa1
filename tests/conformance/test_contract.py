"""The lines of the contract that do not need a whole game."""

import copy
import json
import pickle
from random import Random

import numpy as np
import pytest

import meeplehall
from meeplehall import BadOption, BadSavedState, BadSeat, BadSetup, IllegalMove
from meeplehall.core.state import STATE_FORMAT
from meeplehall.games import from_storage, get_game
from tests.conformance.deals import Deal, play_out

COPIERS = {"pickle": lambda thing: pickle.loads(pickle.dumps(thing)), "deepcopy": copy.deepcopy}
NOT_NUMBERS = [None, "0", 0.0, 0.5, True, [0], float("nan")]
every_copier = pytest.mark.parametrize("duplicate", COPIERS.values(), ids=COPIERS)


def test_a_seed_fixes_the_deal(profile):
    deals = [meeplehall.new_game(profile.game, seed=seed) for seed in (7, 7, 8, -7, 7 + 2**64)]
    assert deals[0].to_json() == deals[1].to_json()
    assert len({json.dumps(profile.piles(state)) for state in deals}) == 4


def test_deals_without_a_seed_differ(profile):
    first, second = (profile.piles(meeplehall.new_game(profile.game)) for _ in range(2))
    assert first != second


@pytest.mark.parametrize("seed", [0, -1, 2**64, 2**255])
def test_any_seed_survives_saving_as_text(profile, seed):
    state = meeplehall.new_game(profile.game, seed=seed)
    restored = meeplehall.from_json(json.dumps(json.loads(state.to_json(), parse_int=_as_in_js)))
    assert play_out(restored, Random(1)).to_json() == play_out(state, Random(1)).to_json()


def _as_in_js(digits):
    return int(float(digits))


@pytest.mark.parametrize("kind", [np.int16, np.int32, np.int64, np.uint32, np.uint64])
def test_numpy_integers_serve_as_moves_seats_and_seeds(profile, kind):
    plain = meeplehall.new_game(profile.game, players=2, seed=5)
    state = meeplehall.new_game(profile.game, players=kind(2), seed=kind(5))
    move = plain.legal_moves()[0]
    assert state.move_name(kind(move)) == plain.move_name(move)
    assert state.why_illegal(kind(move)) is None
    assert state.view(kind(1)) == plain.view(1)
    assert state.knowledge(kind(1)) == plain.knowledge(1)
    assert state.resample(kind(1), kind(9)).to_json() == plain.resample(1, 9).to_json()
    bots = meeplehall.new_bot("random", seed=kind(3)), meeplehall.new_bot("random", seed=3)
    assert bots[0].choose(state) == bots[1].choose(plain)
    events, plain_events = [], []
    assert state.apply(kind(move), events) == plain.apply(move, plain_events)
    assert (state.to_json(), json.dumps(events)) == (plain.to_json(), json.dumps(plain_events))


def test_what_is_no_move_is_refused_and_changes_nothing(midgame):
    saved = midgame.to_json()
    for move in [*NOT_NUMBERS, -1, midgame.move_count, 2**62, 10**5000, np.int64(-1)]:
        assert midgame.why_illegal(move) == {"code": "unknown-move"}
        for call in midgame.apply, midgame.move_name:
            with pytest.raises(IllegalMove, match="whole number in range"):
                call(move)
    for name in "", "fly to the moon", 3, None:
        with pytest.raises(IllegalMove, match="no move called"):
            midgame.parse_move(name)
    assert midgame.to_json() == saved


def test_every_move_has_a_name_and_every_illegal_one_a_reason(midgame):
    legal = midgame.legal_moves()
    for move in range(midgame.move_count):
        assert midgame.parse_move(midgame.move_name(move)) == move
        assert (midgame.why_illegal(move) is None) == (move in legal)
    illegal = next(move for move in range(midgame.move_count) if move not in legal)
    with pytest.raises(IllegalMove, match=midgame.move_name(illegal)):
        midgame.apply(illegal)
    assert midgame.move_name(midgame.parse_move(" End-Turn ")) == "end-turn"


def test_one_move_space_id_means_one_numbering(profile):
    numberings = {}
    for number in range(len(profile.variants)):
        state = Deal(profile, "random", number).start()
        names = [state.move_name(move) for move in range(state.move_count)]
        assert numberings.setdefault(state.move_space_id, names) == names


def test_a_bad_seat_is_named(midgame):
    calls = midgame.view, midgame.knowledge, midgame.observation, lambda s: midgame.resample(s, 1)
    for seat in [*NOT_NUMBERS[1:], -1, midgame.players, 10**5000]:
        for call in calls:
            with pytest.raises(BadSeat, match=f"the seats are 0 to {midgame.players - 1}"):
                call(seat)


def test_bad_players_seeds_options_and_setups_are_named(profile, midgame):
    game = get_game(profile.game)
    for players in [*NOT_NUMBERS, game.min_players - 1, game.max_players + 1]:
        with pytest.raises(BadOption, match="players"):
            meeplehall.new_game(game.name, players=players)
    for seed in [*NOT_NUMBERS[1:], 10**5000]:
        with pytest.raises(BadOption, match="seed"):
            meeplehall.new_game(game.name, seed=seed)
        with pytest.raises(BadOption, match="seed"):
            midgame.resample(0, seed)
    with pytest.raises(BadOption, match="colour_of_the_box"):
        meeplehall.new_game(game.name, colour_of_the_box="red")
    for option in game.options:
        for value in "nonsense", 1.5, {}:
            with pytest.raises(BadOption, match=option.name):
                meeplehall.new_game(game.name, game.min_players, **{option.name: value})
    for setup in {"colour_of_the_box": 1}, [], "rich":
        with pytest.raises(BadSetup, match="setup"):
            meeplehall.new_game(game.name, setup=setup)


def test_a_setup_is_left_as_it_was_given(profile):
    deal = Deal(profile, "rich", 0)
    given = copy.deepcopy(deal.keywords)
    play_out(deal.start(), Random(1))
    assert deal.keywords == given


def test_a_newer_saved_format_is_refused(midgame):
    with pytest.raises(BadSavedState, match="newer"):
        meeplehall.from_json(
            json.dumps(json.loads(midgame.to_json()) | {"format": STATE_FORMAT + 1})
        )


def test_a_stored_state_opens_though_the_present_rules_could_not_reach_it(midgame):
    saved = json.loads(midgame.to_json())
    if midgame.game == "arnak":
        saved["fear_supply"] = 19
    else:
        saved["turns_left"] = 1
    with pytest.raises(BadSavedState):
        meeplehall.from_json(json.dumps(saved))
    state = from_storage(json.dumps(saved))
    assert json.loads(state.to_json()) == saved
    assert state.legal_moves() == midgame.legal_moves()


def test_the_catalogue_of_the_default_options_is_the_games_own(profile):
    state = meeplehall.new_game(profile.game, seed=0)
    assert state.catalogue() == meeplehall.catalogue(profile.game)


def test_saved_text_reads_the_same_however_it_was_stored(midgame):
    saved = midgame.to_json()
    pretty = json.dumps(json.loads(saved), indent=2).replace("\n", "\r\n")
    for text in pretty, "\ufeff" + saved, saved.encode("utf-8-sig"), pretty.encode("utf-16"):
        assert meeplehall.from_json(text).to_json() == saved


@every_copier
def test_states_survive_copying(midgame, duplicate):
    saved, copied = midgame.to_json(), duplicate(midgame)
    ending = play_out(copied, Random(1)).to_json()
    assert midgame.to_json() == saved
    assert play_out(midgame, Random(1)).to_json() == ending


@every_copier
@pytest.mark.parametrize("level", meeplehall.BOT_NAMES)
def test_bots_survive_copying_in_mid_turn(profile, duplicate, level):
    state = meeplehall.new_game(profile.game, seed=1)
    bot = meeplehall.new_bot(level, seed=1)
    state.apply(bot.choose(state.resample(state.to_move, 1)))
    copied, seen = duplicate(bot), state.resample(state.to_move, 2)
    move = copied.choose(seen.clone())
    assert move == bot.choose(seen) and move in state.legal_moves()


@every_copier
def test_errors_survive_copying(profile, midgame, duplicate):
    illegal = next(move for move in range(midgame.move_count) if midgame.why_illegal(move))
    faults = [
        lambda: midgame.apply(illegal),
        lambda: midgame.view(9),
        lambda: meeplehall.from_json("{"),
        lambda: meeplehall.new_game("chess"),
        lambda: meeplehall.new_bot("perfect"),
        lambda: meeplehall.new_game(profile.game, setup=[]),
        *(
            lambda name=option.name: meeplehall.new_game(profile.game, **{name: "nonsense"})
            for option in get_game(profile.game).options
        ),
    ]
    for fault in faults:
        with pytest.raises(meeplehall.MeeplehallError) as caught:
            fault()
        error, copied = caught.value, duplicate(caught.value)
        assert (type(copied), str(copied), vars(copied)) == (type(error), str(error), vars(error))


def test_the_catalogue_is_plain_json(profile):
    catalogue = meeplehall.catalogue(profile.game)
    assert catalogue and json.loads(json.dumps(catalogue)) == catalogue
