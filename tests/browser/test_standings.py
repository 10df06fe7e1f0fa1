"""Rated games, the standings and the profile."""

import pytest
from playwright.sync_api import expect

from tests.browser.live_server import LiveServer
from tests.browser.test_lobby import named
from tests.browser.visitor import PHONE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("standings")) as running:
        yield running


def test_a_rated_game_goes_from_the_form_to_the_standings(visitor, visit):
    ann, bo = named(visitor, "Ann"), named(visit(size=PHONE), "=Bo")
    ann.page.goto("/")
    ann.action("standings").click()
    expect(ann.page.locator("[data-standings]")).to_contain_text("No rated game")
    ann.page.get_by_role("link", name="New rated game").click()
    ann.page.get_by_role("radio", name="3").check()
    ann.page.get_by_label("Who takes seat 3").select_option("bot")
    expect(ann.page.locator("form [role=alert]")).to_have_text("A rated game has no bots.")
    expect(ann.page.get_by_label("Allow hints")).to_be_disabled()
    ann.page.get_by_role("radio", name="2").check()
    ann.page.get_by_label("List in the lobby").check()
    ann.action("start").click()

    bo.page.goto("/")
    bo.page.locator("[data-tables=open] a", has_text="Rated").tap()
    expect(bo.page.get_by_text("Whoever resigns comes last")).to_be_visible()
    bo.action("sit").tap()
    expect(ann.page.locator("[data-prompt]")).to_be_visible()
    ann.action("menu").click()
    expect(ann.page.locator("[data-action=reissue], [data-action=to-bot]")).to_have_count(0)
    ann.action("resign").click()
    ann.action("confirm").click()
    bo.action("standings").tap()

    rows = bo.page.locator("[data-standings] tbody tr")
    expect(rows.locator("bdi")).to_have_text(["=Bo", "Ann"])
    expect(rows.last.locator("td")).to_have_text(["2", "−1.8", "1", "0", "–"])
    assert bo.accessibility_faults() == [] and not bo.scrolls_sideways()
    with bo.page.expect_download() as download:
        bo.action("download").tap()
    assert '"\'=Bo"' in download.value.path().read_text(encoding="utf-8")
    rows.last.get_by_role("button").tap()
    expect(bo.page.locator("[data-meetings] tbody tr > *")).to_have_text(["=Bo", "0", "0", "1"])
    bo.page.keyboard.press("Escape")
    bo.page.get_by_label("Dates").check()
    bo.page.get_by_label("Last day").fill("2020-01-01")
    expect(bo.page.get_by_text("No rated game ended in this period")).to_be_visible()
    bo.page.reload()
    expect(bo.page.get_by_label("Last day")).to_have_value("2020-01-01")
    ann.go("/profile")
    expect(ann.page.locator("[data-rating]")).to_have_text("Rating −1.8: 2nd of 2 in the standings")


def test_the_profile_shows_finished_games_and_filters_them(visitor):
    page = visitor.page
    solo, lost = visitor.create("arnak", ("here",)), visitor.create("arnak", ("here", "hard"))
    visitor.call("POST", f"/tables/{lost}/seats/0/resign")
    while (seen := visitor.call("GET", f"/tables/{solo}?seat=0"))["position"]["legal"]:
        legal = seen["position"]["legal"]
        visitor.send(solo, next((x for x in ("pass", "end-turn") if x in legal), legal[-1]))
    page.goto("/")
    visitor.action("profile").click()

    score = seen["table"]["result"]["scores"][0]
    expect(page.locator("[data-totals] dd")).to_have_text(["2", "0", f"{score}.0", f"{score}"])
    expect(page.locator("[data-meetings] tbody tr > *")).to_have_text(["Hard bot", "0", "0", "1"])
    expect(page.locator("[data-categories] tr", has_text="Fear")).to_contain_text("−2.0")
    expect(page.locator("[data-score-chart] a")).to_have_attribute("href", f"/table/{solo}")
    expect(page.locator("[data-solo-record] tbody tr")).to_have_count(1)
    assert visitor.accessibility_faults() == []

    expect(page.locator(f"[data-table='{lost}'] [data-place]")).to_have_text(["1st", "2nd"])

    visitor.action("filters").click()
    page.locator("select[name=opponent]").select_option(label="Hard bot")
    expect(page.locator("[data-table]")).to_have_count(1)
    expect(page.locator("[data-table]")).to_have_attribute("data-table", lost)
    page.locator("select[name=result]").select_option("win")
    expect(page.get_by_text("No finished game matches")).to_be_visible()
    visitor.action("clear").click()
    expect(page.locator("[data-table]")).to_have_count(2)
