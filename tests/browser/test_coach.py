"""Hints during a game, and the review after it."""

import json
import re

from playwright.sync_api import expect

from tests.browser import arkadia_driver, scenes
from tests.browser.live_server import THINKING_SECONDS
from tests.browser.visitor import PHONE
from tests.server.jobs.test_mistakes import BLUNDER, SETUP

WAIT = {"timeout": THINKING_SECONDS * 1000}


def test_a_hint_is_shown_on_the_board_stepped_through_followed_and_logged(visitor):
    page = visitor.page
    visitor.open_table("arnak", seed="7")
    visitor.action("hint").click()
    plans = page.locator("[data-plan]")
    plans.nth(1).click(**WAIT)
    moves = json.loads(plans.nth(1).get_attribute("data-plan"))
    assert visitor.highlighted == list(dict.fromkeys(moves))
    expect(page.locator("main .highlighted").first).to_be_visible()
    expect(plans.nth(1)).to_contain_text("to win")
    expect(page.locator("[data-why]")).not_to_be_empty()

    visitor.action("line").press("Enter")
    expect(visitor.main).to_have_attribute("data-phase", "line")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-line] [aria-current]")).to_contain_text("Random bot")
    page.keyboard.press("Escape")
    expect(visitor.action("line")).to_be_focused()

    before = visitor.revision
    visitor.action("follow").click()
    visitor.settle(after=before)
    assert page.evaluate("driver.line.sent.findLast((each) => each.moves).moves") == moves
    expect(page.locator("[data-hints]")).to_have_count(0)
    visitor.action("log").click()
    expect(page.locator("[data-log]")).to_contain_text("Player 1 took a hint")


def open_review(visitor, table):
    visitor.go(f"/table/{table}")
    visitor.action("review").click()
    visitor.page.wait_for_selector("[data-mistake]", **WAIT)


def test_the_list_the_chart_and_the_replay_agree_and_lead_to_playing_on(visit):
    visitor = visit(size=PHONE)
    page = visitor.page
    table = scenes.wasted_last_round(visitor)
    open_review(visitor, table)
    before = visitor.call("GET", f"/tables/{table}")
    mistake = page.locator("[data-mistake][data-turn='0']")
    expect(mistake.locator("[data-played]")).to_contain_text("Pass")
    expect(page.locator("[data-chart-mark]")).to_have_count(page.locator("[data-mistake]").count())
    cells = page.locator("[data-account] tr:not(.detail) td:nth-child(2)").all_inner_texts()
    *parts, end = (round(10 * float(cell.replace("−", "-"))) for cell in cells)
    assert sum(parts) == end == 10 * before["table"]["result"]["scores"][0]
    words = mistake.locator("dl").text_content()

    mistake.locator("[data-action=replay]").tap()
    expect(visitor.main).to_have_attribute("data-step", "0")
    expect(page.locator("aside dl")).to_have_text(words)
    expect(page.locator("main .highlighted").first).to_be_attached()

    visitor.action("play-on").tap()
    page.get_by_label("Random", exact=True).check()
    visitor.action("start").tap()
    assert visitor.settle() == "your-turn"
    assert visitor.table != table
    assert visitor.position()["view"]["players"][0]["resources"]["compasses"] == 6
    assert visitor.call("GET", f"/tables/{table}")["revision"] == before["revision"]


def test_a_review_kept_from_release_1_0_opens_and_can_be_made_again(visitor):
    page = visitor.page
    table = scenes.wasted_last_round(visitor)
    better = {"moves": ["dig camp-coins 1"], "expected_score": 20, "events": []}
    turn = {"seat": 0, "round": 5, "expected": [20, 9], "loss": 7, "better": better}
    old = {"turns": [turn], "costliest": [[0], []], "rounds": []}
    page.route(
        f"**/api/v1/tables/{table}/review?afresh=false",
        lambda route: route.fulfill(json={"status": "done", "done": 1, "total": 1, "review": old}),
    )
    visitor.go(f"/table/{table}/review")
    expect(page.locator("[data-mistake]")).to_contain_text("7.0 more: dig at Coin camp")
    with page.expect_request("**/review?afresh=true"):
        visitor.action("afresh").click()


def test_a_mistake_is_retried_with_its_answer_hidden_and_counts_in_the_profile(visitor):
    page = visitor.page
    solo = visitor.create("arnak", ("here",), seed="7")
    while legal := visitor.call("GET", f"/tables/{solo}?seat=0")["position"]["legal"]:
        visitor.send(solo, next((x for x in ("pass", "end-turn") if x in legal), legal[-1]))
    open_review(visitor, solo)
    answer = page.locator("[data-mistake][data-turn='0'] [data-better]").text_content()
    accuracy = page.locator("[data-accuracy='0'] strong").text_content()
    card = page.locator("[data-retry]")

    visitor.action("retry").click()
    expect(card).to_contain_text("You played: Pass")
    visitor.control("pass").click()
    visitor.action("confirm").click()
    visitor.control("end-turn").click()
    expect(card).to_contain_text("behind the best plan", **WAIT)
    expect(card).not_to_contain_text(answer)
    visitor.action("again").click()
    expect(visitor.main).to_have_attribute("data-moves-played", "[]")
    expect(page.locator("[data-prompt] p")).to_be_focused()
    assert visitor.highlighted == []
    visitor.action("answer").click()
    expect(card).to_contain_text(answer)
    assert visitor.highlighted

    visitor.go("/profile?game=arnak")
    expect(page.locator("[data-accuracy]")).to_contain_text(f"{accuracy} accuracy")
    expect(page.locator("[data-repeated] li").first).to_contain_text("Passed too early")


def test_any_plan_as_good_as_the_best_solves_a_retry(visitor):
    table = visitor.create("arkadia", options={"lot": "g5"}, setup=SETUP)
    visitor.send(table, *BLUNDER)
    open_review(visitor, table)
    visitor.action("retry").click()
    expect(visitor.main).to_have_attribute("data-stage", "trying")
    mouse = arkadia_driver.Mouse(visitor)
    mouse.pick("[data-crew=worker]")
    mouse.place_worker("i4")
    visitor.control("done").click()
    visitor.answered()
    mouse.pick("[data-piece=red]")
    mouse.place_worker("j7")
    expect(visitor.main).to_have_attribute("data-moves-played", re.compile("castle red"))
    visitor.control("end-turn").click()
    expect(visitor.page.locator("[data-retry]")).to_contain_text("or about as good", **WAIT)
    visitor.action("next").click()
    expect(visitor.page.locator("[data-retry]")).to_contain_text("You solved 1 of 1")
