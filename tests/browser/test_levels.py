"""Choosing a level of bot: the first offer, the typical scores, and the next level to try."""

import re

from playwright.sync_api import expect

from tests.browser import scenes


def test_a_newcomer_is_offered_the_beginner_and_told_what_each_level_scores(visitor):
    page = visitor.page
    page.goto("/new/arkadia")
    expect(page.locator("[data-seat='1'] select").last).to_have_value("beginner")
    typical = page.locator("[data-typical-scores]")
    expect(typical.locator(".chosen dt")).to_have_text("Beginner")
    scores = [int(score) for score in typical.locator("dd").all_inner_texts()]
    assert len(scores) == 5
    assert scores == sorted(scores)


def test_a_heavy_loss_suggests_the_level_below_and_the_form_remembers_it(visitor):
    page = visitor.page
    table = visitor.create("arnak", ("here", "normal"), seed="5", options={"side": "snake"})
    scenes.play_turns(visitor, table, -1)
    page.goto(f"/table/{table}")
    expect(visitor.action("next-level")).to_have_text("Try Easy")
    visitor.action("next-level").click()
    expect(page).not_to_have_url(re.compile(table))
    visitor.settle()
    started = visitor.call("GET", f"/tables/{visitor.table}")["table"]
    assert {seat["bot"] for seat in started["seats"]} == {None, "easy"}
    assert started["options"]["side"] == "snake"
    page.goto("/new/arnak")
    expect(page.locator("[data-seat='1'] select").last).to_have_value("easy")
