"""What each seat sees, what it remembers, and what `resample` therefore keeps or deals afresh."""

import json

import pytest

from meeplehall import visible_events
from tests.games.arnak.table import RICH, Game, arnak, dealt

DECK = ["axe", "dog", "rope", "whip"]


def imagined(game, seat, look):
    """All that `look` finds in the games which that seat cannot tell from this one."""
    found = (look(Game(game.state.resample(seat, seed))) for seed in range(20))
    return {tuple(each) if isinstance(each, list) else each for each in found}


def shown_to(game, seat):
    return json.dumps(visible_events(game.events, seat))


def test_a_hand_is_private_but_its_size_and_the_cards_owned_are_public():
    game = arnak(hand=["hat", "tent"], deck=DECK)
    view = game.state.view(1)
    me = view["players"][0]
    assert view["private"][0] is None and game.view["private"] == [None, None]
    assert (me["hand_count"], me["deck_count"], len(me["owned"])) == (2, 4, 6)
    assert imagined(game, 0, lambda twin: twin.me.hand) == {("hat", "tent")}
    assert len(imagined(game, 1, lambda twin: twin.me.hand)) > 5
    assert len(imagined(game, 0, lambda twin: twin.me.deck)) > 5


def test_a_draw_is_a_reveal_and_only_its_owner_is_told_the_card():
    game = arnak(hand=["horse", "hat"], deck=DECK)
    assert not game.play("play hat").revealed and game.play("play horse").revealed
    assert "axe" in shown_to(game, 0) and "axe" not in shown_to(game, 1) + shown_to(game, None)


@pytest.mark.parametrize("seat", [0, 1])
def test_everyone_remembers_where_a_bought_item_and_a_rounds_cards_lie(seat):
    played = ["torch", "trowel", "watch"]
    game = arnak(hand=["fear"] * 5, deck=DECK, play_area=played, items=["hat"])
    decks = imagined(game.play("buy hat").finish_round(), seat, lambda twin: twin.me.deck)
    assert {deck[4] for deck in decks} == {"hat"}
    assert {frozenset(deck[5:]) for deck in decks} == {frozenset(played)}
    assert len({deck[5:] for deck in decks}) > 1


def test_the_others_know_that_a_drawn_item_is_in_the_hand():
    game = arnak(hand=["horse", "fear"], items=["hat"]).play("buy hat").skip_to_my_turn()
    assert imagined(game.play("play horse"), 1, lambda twin: twin.me.hand) == {("fear", "hat")}


def test_only_its_owner_knows_the_card_returned_to_the_top():
    game = arnak(hand=["crystal-earring"], has=RICH, deck=DECK).play("play crystal-earring")
    game.play("draw 3")
    assert game.me.looking_at == DECK[:3] and game.state.view(1)["private"][0] is None
    game.play("keep dog", "return rope")
    assert imagined(game, 0, lambda twin: twin.me.deck[0]) == {"rope"}
    assert imagined(game, 1, lambda twin: twin.me.deck[0]) == {"dog", "rope", "whip"}
    assert "dog" not in shown_to(game, 1) and "rope" not in shown_to(game, 1)


def test_the_others_remember_batches_of_a_deck_that_were_sifted_together_as_one():
    game = arnak(hand=["obsidian-earring"], has=RICH, deck=DECK, items=["hat"])
    game.play("buy hat").skip_to_my_turn().play("play obsidian-earring", "draw 2", "keep hat")
    assert imagined(game, 0, lambda twin: twin.me.hand) == {("hat",)}
    assert len(imagined(game, 1, lambda twin: twin.me.hand)) > 1


@pytest.mark.parametrize(
    ("card", "market"), {"fishing-rod": "items", "precision-compass": "artifacts"}.items()
)
def test_a_shown_card_stays_known_to_all(card, market):
    game = arnak(hand=[card], has=RICH)
    assert len(imagined(game, 1, lambda twin: twin.saved[market]["deck"][0])) > 5
    game.play(f"play {card}", "decline", "end-turn")
    tops = imagined(game, 1, lambda twin: twin.saved[market]["deck"][0])
    assert tops == {game.view[market]["shown"]}


def test_a_shown_site_tile_is_known_to_lie_at_the_bottom():
    game = arnak(hand=["guiding-stone"], has=RICH, level_1=["i-10"]).play("play guiding-stone")
    stacks = imagined(game, 1, lambda twin: twin.saved["level_1"]["tiles"])
    assert {stack[-1] for stack in stacks} == {"i-10"} and len(stacks) > 5


def test_only_the_tops_of_the_assistant_stacks_are_known():
    game = dealt(side="snake")
    tops = imagined(game, 0, lambda twin: [stack[0] for stack in twin.saved["supply"]])
    assert tops == {tuple(stack["top"] for stack in game.view["supply"])}
    assert len(imagined(game, 0, lambda twin: twin.saved["supply"][0][1])) > 3
    assert len(imagined(game, 0, lambda twin: twin.saved["rescue"][1])) > 3


def test_the_rescue_stack_is_seen_and_remembered_only_by_the_rescuer():
    stack = ["banker", "scout", "pilot", "porter"]
    game = arnak(4, side="snake", idols=1, glass="3a", rescue=stack).play("research glass 4a")
    assert game.revealed and game.me.looking_at == stack
    assert "pilot" not in json.dumps([game.state.view(1), game.view]) + shown_to(game, 1)
    game.play("recruit scout")
    assert imagined(game, 0, lambda twin: twin.saved["rescue"]) == {("banker", "pilot", "porter")}
    assert len(imagined(game, 1, lambda twin: twin.saved["rescue"])) > 5


def test_the_temples_tiles_are_seen_and_remembered_only_by_those_who_arrive():
    game = arnak(has=RICH, glass="7a", temple_bonus=["coin", "draw"]).play("research glass temple")
    assert game.revealed and game.me.looking_at == ["coin", "draw"]
    game.play("bonus coin")
    assert imagined(game, 0, lambda twin: twin.saved["temple_bonus"]) == {("draw",)}
    assert len(imagined(game, 1, lambda twin: twin.saved["temple_bonus"])) > 2


@pytest.mark.parametrize(
    ("position", "moves", "only_move"),
    [
        (
            {"glass": "7a", "temple_bonus": ["coin", "coin"]},
            ["research glass temple"],
            "bonus coin",
        ),
        ({"hand": ["fear", "fear"], "assistants": ["scout"]}, ["assistant scout"], "discard fear"),
        (
            {"hand": ["obsidian-earring"], "deck": ["fear", "fear"]},
            ["play obsidian-earring", "draw 2"],
            "keep fear",
        ),
    ],
)
def test_a_private_choice_among_equal_pieces_is_asked_lest_the_others_learn_them(
    position, moves, only_move
):
    assert arnak(has=RICH, **position).play(*moves).moves == {only_move}


def test_the_rivals_stack_is_unknown_but_for_its_tiles_and_the_arrow_on_top():
    game = dealt(1, difficulty=2)
    assert imagined(game, 0, lambda twin: twin.rival.arrow) == {game.rival.arrow}
    stacks = imagined(game, 0, lambda twin: twin.saved["rival"]["stack"])
    assert {frozenset(stack) for stack in stacks} == {frozenset(game.rival.to_come)}
    assert len({stack[0] for stack in stacks}) > 1


def test_a_payment_under_way_shows_that_it_can_be_finished():
    game = arnak(hand=["dog"], deck=["fear"] * 6, has="", sites={"lower-a": {"tile": "i-2"}})
    assert imagined(game.play("dig lower-a 1"), 1, lambda twin: twin.me.hand) == {("dog",)}


def test_the_order_of_a_set_up_pile_is_no_more_known_than_a_dealt_one():
    one, other = (
        arnak(deck=deck, level_1=[tile]) for deck, tile in [(DECK, "i-1"), (DECK[::-1], "i-2")]
    )
    assert one.state.knowledge(0) == other.state.knowledge(0)
    assert one.state.resample(0, 5).to_json() == other.state.resample(0, 5).to_json()
