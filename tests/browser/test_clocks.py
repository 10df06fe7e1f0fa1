"""Two people with a clock, one of them on a phone whose own clock is wrong."""

import re
import time

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def notice(visitor):
    return visitor.page.locator("[data-clock-notice], [data-seat-notice]")


def test_a_clock_is_chosen_nudged_and_paused(visitor, visit):
    ann, bo = visitor, visit(size=PHONE)
    bo.context.clock.set_system_time(time.time() + 5 * 3600)
    ann.go("/new/arnak")
    ann.page.get_by_label("Name in seat 1").fill("Ann")
    ann.page.get_by_label("Who takes seat 2").select_option("invited")
    ann.page.get_by_label("Who starts").select_option(index=1)
    ann.page.get_by_label("Slow").check()
    ann.page.get_by_label("3 days").check()
    ann.action("start").click()
    expect(ann.page.locator("[data-waiting-room]")).to_contain_text("3 days a turn")
    bo.call("POST", f"/tables/{ann.table}/sit", json={"name": "Bo"})
    bo.go(f"/table/{ann.table}")
    expect(bo.action("clock")).to_contain_text("2d 23h")
    assert not bo.scrolls_sideways()

    bo.action("clock").tap()
    assert bo.accessibility_faults() == []
    bo.action("nudge").tap()
    expect(ann.toast.last).to_contain_text("Bo nudged Ann.")
    bo.action("clock").tap()
    expect(bo.action("nudge")).to_be_disabled()
    bo.action("pause").tap()
    expect(notice(ann)).to_contain_text("Bo would like to pause.")
    ann.action("agree").click()
    expect(notice(bo)).to_contain_text("The clock is paused.")
    ann.call("POST", f"/tables/{ann.table}/resume")
    expect(notice(bo)).to_contain_text("Ann would like to go on.")
    bo.action("agree").tap()
    expect(notice(ann)).to_have_count(0)


def test_a_missed_deadline_lets_the_other_call_a_bot_and_the_seat_is_taken_back(visitor, visit):
    ann, bo = visitor, visit(size=PHONE)
    table = ann.create("arnak", ("here", "invited"), clock={"kind": "live", "bank": 1})
    bo.call("POST", f"/tables/{table}/sit", json={"name": "Bo"})
    for person in (ann, bo):
        person.go(f"/table/{table}")
    expect(notice(ann)).to_contain_text("You are out of time.")
    expect(bo.action("clock")).to_contain_text("0:00")
    bo.action("hand-over").tap()
    expect(notice(ann).first).to_contain_text("A bot is playing for you.")
    ann.action("play-again").click()
    ann.action("log").click()
    story = re.compile("ran out of time.*A bot now plays for.*is back", re.S)
    expect(ann.page.locator(".drawer").first).to_contain_text(story)
