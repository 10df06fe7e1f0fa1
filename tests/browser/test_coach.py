"""Hints during a game, and the review after it."""

import json

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.live_site import THINKING_SECONDS
from tests.browser.visitor import PHONE


def test_a_hint_is_shown_on_the_board_followed_and_logged(visitor):
    page = visitor.page
    visitor.open_table("arnak", seed="7")
    visitor.action("hint").click()
    plans = page.locator("[data-plan]")
    plans.nth(1).click(timeout=THINKING_SECONDS * 1000)
    moves = json.loads(plans.nth(1).get_attribute("data-plan"))
    assert visitor.highlighted == list(dict.fromkeys(moves))
    expect(page.locator("main .highlighted").first).to_be_visible()

    with page.expect_response("**/moves") as played:
        visitor.action("follow").click()
    assert played.value.ok
    assert played.value.request.post_data_json["moves"] == moves
    expect(page.locator("[data-hints]")).to_have_count(0)
    visitor.action("log").click()
    expect(page.locator("[data-log]")).to_contain_text("Player 1 took a hint")


def test_a_review_leads_to_the_better_plan_and_to_playing_on(visit):
    visitor = visit(size=PHONE)
    page = visitor.page
    table = scenes.wasted_last_round(visitor)
    before = visitor.call("GET", f"/tables/{table}")
    page.goto(f"/table/{table}")
    visitor.action("review").tap()
    page.locator("[data-mistake]").first.tap(timeout=THINKING_SECONDS * 1000)
    expect(visitor.main).to_have_attribute("data-step", "0")
    expect(page.locator("[data-better]")).to_contain_text("better than what was played")
    expect(page.locator("main .highlighted").first).to_be_attached()

    visitor.action("play-on").tap()
    page.get_by_label("Random", exact=True).check()
    visitor.action("start").tap()
    assert visitor.settle() == "your-turn"
    assert visitor.table != table
    assert visitor.position()["view"]["players"][0]["resources"]["compasses"] == 6
    assert visitor.call("GET", f"/tables/{table}")["revision"] == before["revision"]
