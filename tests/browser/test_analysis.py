"""The analysis board."""

import json

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.live_server import THINKING_SECONDS
from tests.browser.visitor import PHONE

WAIT = {"timeout": THINKING_SECONDS * 1000}


def expect_moves(visitor, *moves):
    played = json.dumps(moves, separators=(",", ":"))
    expect(visitor.main).to_have_attribute("data-moves-played", played)


def test_branches_are_tried_ranked_shared_and_played_on_from(visitor, visit):
    page = visitor.page
    table = scenes.wasted_last_round(visitor)
    tables = visitor.call("GET", "/tables")["tables"]
    visitor.go(f"/table/{table}/replay?step=0")
    visitor.action("analyse").click()
    expect(visitor.control("dig camp-coins 1").locator("[data-rating]")).to_be_visible(**WAIT)
    expect(page.locator("[data-outlook]")).to_contain_text("to win")
    page.click("[data-part=actions]")
    page.click("[data-ranked-action=pass]")
    expect(page.locator("[data-plan][aria-pressed=true]")).to_contain_text("Pass", **WAIT)
    expect(page.locator("[data-why]")).to_contain_text("this plan", ignore_case=True)

    visitor.action("follow").click()
    expect(visitor.main).to_have_attribute("data-seat", "1")
    page.keyboard.press("[")
    expect_moves(visitor)
    visitor.control("dig camp-tablets 1").click()
    expect(page.locator("[data-turn]")).to_have_count(2)
    visitor.action("undo").click()
    expect(page.locator("[data-turn]")).to_have_count(1)
    visitor.control("dig camp-coins 1").click()
    expect_moves(visitor, "dig camp-coins 1")
    visitor.action("menu").click()
    link = page.get_by_label("Link to this position").input_value()
    assert visitor.call("GET", "/tables")["tables"][0]["revision"] == tables[0]["revision"]
    assert len(visitor.call("GET", "/tables")["tables"]) == len(tables)

    friend = visit(size=PHONE)
    friend.page.goto(link)
    expect_moves(friend, "dig camp-coins 1")
    friend.page.tap("[data-part=branches]")
    friend.page.locator("[data-turn]", has_text="Pass").tap()
    expect(friend.main).to_have_attribute("data-seat", "1")
    friend.action("menu").tap()
    friend.action("play-on").tap()
    friend.action("start").tap()
    assert friend.settle() == "your-turn"
    assert friend.position()["view"]["players"][0]["passed"]


def test_arkadia_marks_its_cards_and_squares_and_a_damaged_link_says_so(visitor):
    page = visitor.page
    visitor.expected.append("409")
    visitor.go("/analysis#game=arkadia&players=2&seed=1&moves=card+fa")
    expect(visitor.toast).to_contain_text("A move in this link is not legal")
    expect(page.locator("[data-hand] [data-rating]")).to_have_count(4, **WAIT)
    page.click("[data-crew=worker]")
    squares = [move for move in visitor.legal if move.startswith("worker")]
    expect(page.locator("[data-board] [data-rating]")).to_have_count(len(squares))

    visitor.go("/analysis#game=arkadia&players=2&seed=1&setup=eJyr")
    expect(page.get_by_text("This link to a position is incomplete")).to_be_visible()


def test_going_back_drops_the_question_of_the_page_that_is_left(visitor):
    visitor.go("/learn/arnak")
    expect(visitor.action("puzzles")).to_be_visible()
    visitor.go("/analysis#game=arnak&players=2&seed=1")
    visitor.control("pass").click()
    expect(visitor.action("confirm")).to_be_visible()
    visitor.page.go_back()
    expect(visitor.action("puzzles")).to_be_visible()
    expect(visitor.action("confirm")).to_have_count(0)
