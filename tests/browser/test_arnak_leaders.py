"""Expedition Leaders on the table: the form, each leader's board, the new temples, the manual."""

import random
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.arnak_driver import Keyboard, Mouse, Thumb, thing
from tests.browser.visitor import LAPTOP, PHONE

PURSE = {"coins": 6, "compasses": 6, "tablets": 4, "arrowheads": 3, "jewels": 2}


def lead(visitor, leader, sites=None, track=None, **board):
    """Open a game in which the opponent has passed, and put the tips away."""
    options = {"leaders": [leader, "random"], "expansion": True, "track": track}
    players = [{"resources": PURSE, **board}, {"passed": True}]
    setup = {"round": 3, "to_move": 0, "players": players, "sites": sites or {}}
    visitor.open_table("arnak", seed="1", options=options, setup=setup)
    visitor.action("close-leader").click()


def own(visitor):
    return visitor.position()["view"]["players"][0]


def test_the_tips_open_only_the_first_time_and_again_from_the_portrait(visitor):
    page = visitor.page
    visitor.open_table("arnak", options={"leaders": ["mystic", "falconer"]})
    expect(page.locator("dialog[open]")).to_contain_text("You are the Mystic")
    assert visitor.accessibility_faults() == []
    page.reload()
    visitor.settle()
    assert page.locator("dialog[open]").count() == 0
    assert visitor.accessibility_faults() == []
    visitor.action("leader").click()
    expect(page.locator("dialog[open]")).to_contain_text("Spend a Fear for its boot first")
    visitor.action("close-leader").click()
    visitor.action("their-leader").click()
    expect(page.locator(f"dialog {thing('their-eagle:1')}")).to_contain_text("is on space 1")


def test_six_cards_lie_side_by_side_on_a_laptop(visit):
    visitor = visit(size=LAPTOP)
    lead(visitor, "mystic", hand=["fear", "meditation", "blindsight", "hat", "dog", "axe"])
    for height in (650, 768):
        visitor.page.set_viewport_size(LAPTOP | {"height": height})
        cards = [card.bounding_box() for card in visitor.page.locator("[data-thing^=hand]").all()]
        assert len(cards) == 6
        assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(cards))


def test_the_captain_calls_on_a_specialist_and_is_told_why_not_twice(visitor):
    lead(visitor, "captain")
    player = Keyboard(visitor)
    player.make("specialist")
    assert own(visitor)["pieces"] == {"specialist": True}
    player.make(next(move for move in visitor.legal if move.startswith("borrow")))
    expect(visitor.page.locator(thing("specialist"))).to_contain_text("has been called on")


def test_the_falconer_flies_with_a_boon_and_calls_the_eagle_back(visitor):
    lead(visitor, "falconer", guardians=["guardian-1"], pieces={"eagle": 1})
    player = Mouse(visitor)
    visitor.page.click(thing("eagle:2"), force=True)
    expect(visitor.toast).to_contain_text("The eagle has not flown that far.")
    player.make("fly guardian-1", "eagle 2")
    assert own(visitor)["resources"]["tablets"] == PURSE["tablets"] + 1
    expect(visitor.page.locator("[data-eagle]")).to_have_attribute("data-eagle", "0")


def test_the_baroness_has_an_item_delivered(visitor):
    lead(visitor, "baroness")
    item = visitor.position()["view"]["items"]["row"][0]
    player = Mouse(visitor)
    player.make(f"buy {item}")
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("Play Special Delivery")
    player.make("play special-delivery")
    expect(visitor.page.locator(thing(f"hand:{item}"))).to_be_visible()
    expect(visitor.page.locator(thing("delivery"))).to_contain_text("Back next round")


def test_the_professor_swaps_into_his_archive_and_buys_from_it(visitor):
    lead(visitor, "professor", hand=["arnakology"])
    leaving = own(visitor)["pieces"]["archive"][0]
    coming = visitor.position()["view"]["artifacts"]["row"][0]
    player = Mouse(visitor)
    player.make("play arnakology", f"swap {leaving}", f"swap {coming}")
    expect(visitor.page.locator(thing(f"archive:{coming}"))).to_be_visible()
    player.make(f"buy {coming}")
    assert coming in own(visitor)["play_area"]


def test_the_explorer_leaves_a_snack_behind_on_a_phone(visit):
    visitor = visit(size=PHONE, locale="zh-CN")
    lead(visitor, "explorer", hand=["fear"], spaces=["camp-coins 1"])
    player = Thumb(visitor)
    player.make("dig camp-tablets 1")
    expect(visitor.page.locator("[data-tab=leader]")).to_have_attribute("aria-pressed", "true")
    player.make("snack 2", "spend fear")
    expect(visitor.page.locator("[data-snack=camp-coins]")).to_be_visible()
    assert not visitor.scrolls_sideways()


def test_the_mystic_is_told_why_a_ritual_is_closed_and_starts_one_from_a_blue_slot(visitor):
    lead(visitor, "mystic", hand=["meditation", "fear"], idols=1, pieces={"ritual_cards": 1})
    player = Mouse(visitor)
    player.make("play meditation")
    visitor.page.click("[data-closed='choose ritual']", force=True)
    expect(visitor.toast).to_contain_text("The ritual pile holds too little Fear.")
    player.make("choose exile", "exile hand fear", "idol ritual", "slot 3", "exile play fear")
    player.make("ritual 2")
    assert own(visitor)["slots"] == [False, False, True, False, False]
    expect(visitor.page.locator(thing("ritual-pile:0"))).to_contain_text("It holds 1 Fear")


_DISCOVERY = ["discover lower-a", "spend coins"]


@pytest.mark.parametrize(
    ("leader", "card", "moves", "verb"),
    [
        ("falconer", "tracking", _DISCOVERY, "wake"),
        ("explorer", "scouting", _DISCOVERY, "unearth"),
        ("explorer", "cartography", ["choose snack", "snack 1"], "copy-idol"),
        ("captain", "first-aid-kit", [], "exile seen"),
        ("captain", "guardians-fang", [], "spend guardian"),
    ],
)
def test_what_a_card_turns_up_or_asks_for_can_be_picked(visitor, leader, card, moves, verb):
    board = {"hand": [card], "deck": ["hat", "dog", "axe"], "guardians": ["guardian-1"]}
    lead(visitor, leader, sites={"lower-a": {"idol": "compass"}}, **board)
    player = Mouse(visitor)
    player.make(f"play {card}", *moves)
    while not (picks := [move for move in visitor.legal if move.startswith(verb)]):
        player.make("decline")
    player.make(picks[0])
    assert picks[0] not in visitor.legal


def test_the_lizard_s_guardian_bars_the_track_until_it_is_overcome(visitor):
    lead(visitor, "captain", track="lizard", glass="3b", hand=["fear", "revolver"])
    player, page = Mouse(visitor), visitor.page
    expect(page.locator(thing("guardian:track"))).to_contain_text("Sleeping guardian")
    player.make("research glass 4a")
    while "end-turn" not in visitor.legal:
        player.make(visitor.legal[0])
    player.make("end-turn")
    page.click(thing("track:5a"), force=True)
    expect(visitor.toast).to_contain_text("until the guardian on the track is overcome")
    player.make("overcome track")
    while page.locator(thing("guardian:track")).count():
        player.make(next(move for move in visitor.legal if move.startswith(("spend", "discard"))))
    assert len(own(visitor)["guardians"]) == 1


@pytest.mark.parametrize(("track", "leader"), [("monkey", "professor"), ("lizard", "explorer")])
def test_a_last_round_on_each_new_track_offers_exactly_the_legal_moves(visitor, track, leader):
    options = {"leaders": [leader], "track": track, "expansion": True, "difficulty": 10}
    setup = {"round": 5, "players": [{"resources": PURSE, "glass": "2b", "idols": 1}]}
    visitor.open_table("arnak", ["here"], seed="2", options=options, setup=setup)
    visitor.action("close-leader").click()
    player = Mouse(visitor)
    player.play_to_the_end(random.Random(1))
    assert "research" in player.verbs


def test_the_host_picks_a_leader_in_the_form_and_a_friend_in_the_waiting_room(visitor, visit):
    page = visitor.page
    visitor.go("/new/arnak?players=2")
    page.get_by_label("Who takes seat 2").select_option("invited")
    page.get_by_label("Choose", exact=True).check()
    page.locator("[data-seat-values] input[value=mystic]").check()
    expect(page.locator("[data-seat-values]")).to_contain_text("Hardest")
    page.get_by_role("button", name="Open the table and invite").click()
    expect(page.locator("[data-waiting-room]")).to_be_visible()

    friend = visit()
    friend.go(f"/table/{visitor.table}")
    expect(friend.page.locator("input[value=mystic]")).to_be_disabled()
    friend.page.get_by_label("Your name").fill("Bo")
    friend.page.locator("input[value=baroness]").check()
    friend.action("sit").click()
    for each, leader in (visitor, "mystic"), (friend, "baroness"):
        expect(each.page.locator(f"[data-area=leader] [data-leader={leader}]")).to_be_visible()


def test_the_manual_covers_the_expansion_and_says_what_it_lacks(visitor):
    page = visitor.page
    visitor.go("/rules/arnak")
    expect(page.get_by_role("heading", name="The Lizard Temple")).to_be_visible()
    expect(page.locator("[data-missing]")).to_contain_text("Rod of Division")
    visitor.go("/reference/arnak")
    page.get_by_role("searchbox").fill("crowbar")
    expect(page.locator("[data-entry=crowbar]")).to_contain_text("Unverified")
