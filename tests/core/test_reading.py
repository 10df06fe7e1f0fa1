"""Options, fields and saved text: what comes from outside."""

import numpy as np
import pytest

import meeplehall
from meeplehall import BadOption, BadSavedState, BadSetup, visible_events
from meeplehall.core.fields import Field
from meeplehall.core.moves import MoveSpace
from meeplehall.core.options import Option, read_options

OPTIONS = (
    Option("side", ("bird", "snake"), "bird"),
    Option("level", (0, 1, 2), 0, solo_only=True),
    Option("open", (False, True), False),
    Option("tiles", ("a", "b", "c"), kind="several"),
    Option("map", kind="text", clean=str.strip, decode=bytes.decode),
)


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("side", " Snake ", "snake"),
        ("side", None, "bird"),
        ("level", "2", 2),
        ("level", np.int8(1), 1),
        ("open", "TRUE", True),
        ("open", np.True_, True),
        ("tiles", "c, a", ["a", "c"]),
        ("tiles", {"b"}, ["b"]),
        ("tiles", [], None),
        ("map", " ## ", "##"),
        ("map", b" ## ", "##"),
    ],
)
def test_an_option_is_read_as_typed(name, given, value):
    read = read_options("game", OPTIONS, {name: given}, 1)[name]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"side": "fish"}, "side cannot be 'fish'; allowed values: bird, snake"),
        ({"level": True}, "allowed values: 0, 1, 2"),
        ({"level": 10**5000}, "level cannot be that number"),
        ({"level": 1}, "needs players=1"),
        ({"tiles": 3}, "tiles must be a list drawn from: a, b, c"),
        ({"map": 3}, "map must be text"),
        ({"size": 3}, "no option 'size'; it has: side, level, open, tiles, map"),
    ],
)
def test_a_wrong_option_is_refused_with_what_is_allowed(given, message):
    with pytest.raises(BadOption, match=message):
        read_options("game", OPTIONS, given, 2)


@pytest.mark.parametrize(
    ("game", "given", "reason"),
    [
        ("arkadia", {"lot": "A1"}, {"code": "no-room", "lot": "a1"}),
        (
            "arnak",
            {"players": 1, "red_tiles": ["item"], "difficulty": 3},
            {"code": "other-difficulty", "named": 1, "difficulty": 3},
        ),
    ],
)
def test_options_that_clash_give_a_reason_to_translate(game, given, reason):
    with pytest.raises(BadOption) as caught:
        meeplehall.new_game(game, seed=1, **given)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda top: top["deck"], "setup: 'deck' is missing"),
        (lambda top: top.names(["deck"]), "setup: unknown key 'seats'; allowed: deck"),
        (lambda top: top["seats"].each(4, 2), "setup.seats: must have 2 to 4 entries, not 1"),
        (lambda top: top["seats"]["gold"], "setup.seats: must be an object with named fields"),
        (lambda top: top["seats"].text(), "setup.seats: must be text"),
        (lambda top: top["seats"].flag(), "setup.seats: must be true or false"),
        (
            lambda top: top["seats"].each(4)[0]["gold"].integer(0, 9),
            "setup.seats[0].gold: must be a whole number from 0 to 9",
        ),
        (
            lambda top: top["seats"].each(4)[0]["card"].named({}, "card"),
            "setup.seats[0].card: there is no card called 'joker'",
        ),
    ],
)
def test_a_fault_in_a_field_says_where_it_is(read, message):
    with pytest.raises(BadSetup) as caught:
        read(Field({"seats": [{"gold": True, "card": "joker"}]}, "setup", BadSetup))
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        ("9" * 5000, "not JSON"),
        (None, "is text"),
        ("[]", "must be an object"),
        ("{}", "'format' is missing"),
        ('{"format": 1, "game": "chess"}', "no game 'chess'"),
        ("[" * 500_000, "nested too deeply"),
        (" " * 2_000_000, "at most"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_saved_state_is_named(text, cause):
    with pytest.raises(BadSavedState, match=cause):
        meeplehall.from_json(text)


@pytest.mark.parametrize("name", ["chess", "", None, "arnak.game", ["arnak"]])
def test_an_unknown_game_or_bot_is_named(name):
    with pytest.raises(meeplehall.UnknownGame, match="the games are arnak, arkadia"):
        meeplehall.new_game(name)
    with pytest.raises(meeplehall.UnknownBot, match="the bots are random, beginner, easy"):
        meeplehall.new_bot(name)


def test_a_private_event_reaches_its_seat_alone():
    public, private = {"type": "draw"}, {"type": "drew", "only": 0}
    seen = [visible_events([public, private], seat) for seat in (0, 1, None)]
    assert seen == [[public, private], [public], [public]]


def test_a_move_space_is_identified_by_its_order():
    assert MoveSpace("game", ["a", "b"]).id != MoveSpace("game", ["b", "a"]).id
    with pytest.raises(ValueError, match="share a name"):
        MoveSpace("game", ["a", "a"])
