"""What the screens say: plans, warnings, places and the reference."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.live_server import THINKING_SECONDS

# Exported by release 1.0, whose Scout discarded unasked although a free action was open.
OLDER_RULING = Path(__file__).with_name("older_ruling.json.gz")
WAIT = {"timeout": THINKING_SECONDS * 1000}


def arnak(visitor, seats=("here", "random"), last_round=False, **board):
    setup = {"round": 5 if last_round else 1, "to_move": 0, "players": [board, {"passed": True}]}
    return visitor.open_table("arnak", seats, setup=setup)


def test_a_hint_marks_each_card_to_discard_and_drops_the_steps_played(visitor):
    page = visitor.page
    arnak(visitor, hand=["fear"] * 3, deck=["hat", "gold-pan", "automobile", "horse", "dog"])
    visitor.send(visitor.table, "pass", "end-turn")
    expect(visitor.control("keep-rest")).to_be_visible()
    visitor.action("hint").click()
    best = page.locator("[data-plan]").first
    expect(best).to_contain_text("Discard 3 Fear cards", **WAIT)
    visitor.click_move("discard fear")
    expect(best).to_contain_text("Discard 2 Fear cards")


def test_passing_warns_of_the_best_points_left(visitor):
    purse = {"coins": 1, "compasses": 1, "tablets": 2, "arrowheads": 1, "jewels": 1}
    arnak(visitor, last_round=True, hand=[], glass="temple", resources=purse)
    visitor.control("pass").click()
    expect(visitor.page.locator("dialog[open]")).to_contain_text(
        "You can still score: take the 11-point temple tile (+11 points)"
    )


def test_an_idol_is_not_slotted_unasked_for_a_trade_that_cannot_be_paid(visitor):
    arnak(visitor, hand=[], idols=1, resources={})
    visitor.page.click("[data-thing=idol]")
    visitor.page.click('dialog [data-move="idol jewel"]')
    expect(visitor.page.locator("dialog[open]")).to_contain_text("You are short of 1 coin.")
    assert visitor.position()["view"]["players"][0]["idols"] == 1
    before = visitor.revision
    visitor.action("confirm").click()
    visitor.settle(after=before)
    assert visitor.position()["view"]["players"][0]["idols"] == 0


def test_a_leader_who_resigned_is_last_on_every_screen(visitor):
    page = visitor.page
    ahead = {"hand": [], "glass": "temple"}
    setup = {"round": 5, "to_move": 0, "players": [ahead, {"passed": True}, {"glass": "2a"}]}
    table = visitor.create("arnak", ("here", "here", "here"), setup=setup)
    visitor.send(table, "pass", "end-turn")
    visitor.call("POST", f"/tables/{table}/seats/0/resign")
    visitor.send(table, "pass", "end-turn", seat=2)

    def expect_places(within, order=("3rd", "2nd", "1st")):
        expect(page.locator(f"{within} [data-place]")).to_have_text(list(order))
        expect(page.locator(f"{within} [data-resigned]")).to_have_count(1)

    visitor.go(f"/table/{table}")
    expect_places("[data-result]")
    visitor.go(f"/table/{table}/replay?step=9")
    expect(visitor.main).to_have_attribute("data-phase", "replay")
    expect(visitor.main).to_contain_text("Player 3 wins")
    visitor.action("scores").click()
    expect_places("dialog")
    expect(page.locator("dialog th:has(.crown)")).to_have_text("Player 3")
    visitor.go("/")
    row = f'a[href="/table/{table}"]'
    expect_places(row, ("1st", "2nd", "3rd"))
    expect(page.locator(f"{row} .players > span")).to_contain_text(
        ["Player 3", "Player 2", "Player 1"]
    )


@pytest.mark.parametrize(
    ("game", "secret"), [("arnak", '[data-thing^="hand:"]'), ("arkadia", "[data-hand] button")]
)
def test_a_replay_on_a_shared_screen_covers_a_hand_until_its_owner_asks(visitor, game, secret):
    page = visitor.page
    table = visitor.create(game, ("here", "here"))
    visitor.go(f"/table/{table}/replay?eyes=1")
    eyes = page.get_by_label("What is shown")
    expect(eyes).to_have_value("public")
    for seat in "10":
        eyes.select_option(seat)
        expect(visitor.action("take-over")).to_have_text(f"I am Player {int(seat) + 1}")
        expect(page.locator(secret)).to_have_count(0)
        visitor.action("take-over").click()
        expect(page.locator(secret).first).to_be_visible()


def test_a_review_skips_a_turn_played_under_an_older_ruling_and_says_so(visitor):
    game = json.loads(gzip.decompress(OLDER_RULING.read_bytes()))
    table = visitor.call("POST", "/import", json=game)["id"]
    visitor.go(f"/table/{table}/review")
    expect(visitor.page.locator("[data-skipped]")).to_contain_text("Turn 1 was played", **WAIT)
    turns = visitor.call("GET", f"/tables/{table}/review")["review"]["turns"]
    assert [turn["skipped"] for turn in turns] == [True, False]
