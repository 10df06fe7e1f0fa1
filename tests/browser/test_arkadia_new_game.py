"""Arkadia on the new-game page: the house rules, and a layout of one's own."""

import random
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.arkadia_driver import Keyboard
from tests.browser.visitor import PHONE

# Shapes and names that the table has no picture or translation for, one with a courtyard.
VILLAGE = """\
[map]
. . . . . . . . T
. . . . . . . . .
T . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . T .

[shapes]
水井: #
constructor: ## / #.
cloister: ### / #.# / ###

[cards]
水井: red 3, olive 3
constructor: black 3, silver 3
cloister: red 1
"""


def upload(visitor, content):
    file = {"name": "layout.txt", "mimeType": "text/plain", "buffer": content}
    visitor.page.set_input_files("input[type=file]", file)
    expect(visitor.page.get_by_text("layout.txt")).to_be_visible()


def start(visitor):
    visitor.action("start").click()
    visitor.settle()
    return visitor.position()["view"]


def test_one_click_picks_both_house_rules(visitor):
    visitor.page.goto("/new/arkadia")
    expect(visitor.page.get_by_text("our own reconstruction")).to_be_visible()
    visitor.page.click("[data-preset=house-rules]")
    options = start(visitor)["options"]
    assert (options["castle_supply"], options["last_round"]) == ("heap", False)


def test_a_layout_saved_by_windows_notepad_is_drawn_and_played_to_the_end_by_keyboard(visitor):
    visitor.page.goto("/new/arkadia?seed=4")
    visitor.page.get_by_label("Level of the bot in seat 2").select_option("random")
    upload(visitor, VILLAGE.replace("\n", "\r\n").encode("utf-16"))
    start(visitor)
    expect(visitor.page.get_by_label("The board, 9 squares wide and 6 high")).to_be_visible()
    player = Keyboard(visitor)
    player.play_to_the_end(random.Random(1))
    assert player.verbs >= {"card", "build", "draw", "worker", "done", "castle", "banner", "sell"}
    board = visitor.page.locator("[data-board]")
    assert board.locator("[aria-label*='水井 on']").count() > 0
    assert board.locator("[aria-label*='constructor on']").count() > 0


def test_the_largest_map_opens_on_its_castle_on_a_phone(visit):
    visitor = visit(size=PHONE)
    layout = "[map]\n" + ("." * 26 + "\n") * 26 + VILLAGE[VILLAGE.index("[shapes]") :]
    visitor.open_table("arkadia", options={"layout": layout, "lot": "w24"})
    expect(visitor.page.locator("[data-lot]")).to_be_in_viewport(ratio=0.9)


def test_a_faulty_layout_is_refused_with_its_line_in_the_readers_language(visit):
    visitor = visit(locale="zh-TW")
    visitor.expected.append("422")
    visitor.page.goto("/new/arkadia")
    upload(visitor, VILLAGE.replace("## / #.\n", "#. / .#\n").encode())
    visitor.action("start").click()
    expect(visitor.page.get_by_role("alert").filter(has_text="第 11 行")).to_contain_text(
        "「constructor」的格子沒有全部以邊相連"
    )


def test_a_pasted_layout_is_corrected_in_place_and_fills_the_tables_reference(visitor):
    visitor.expected.append("422")
    visitor.page.goto("/new/arkadia")
    box = visitor.page.get_by_role("textbox", name="Your own board")
    box.fill(VILLAGE.replace("cloister: red 1", ""))
    fault = visitor.page.get_by_role("alert").filter(has_text="Line 12")
    expect(fault).to_contain_text("“cloister” has a shape but no cards")
    expect(fault.locator("code")).to_have_text("cloister: ### / #.# / ###")
    box.fill(VILLAGE)
    expect(fault).to_have_count(0)
    start(visitor)
    visitor.action("manual").click()
    visitor.page.get_by_text("Reference", exact=True).click()
    buildings = visitor.page.locator("dialog ul").first.locator("h3")
    expect(buildings).to_have_text(["水井", "constructor", "cloister"])
    visitor.go("/new/arkadia")
    expect(visitor.page.get_by_role("radio", name="My board")).to_be_checked()


def test_the_example_file_is_our_own_layout(visitor):
    visitor.page.goto("/new/arkadia")
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("button", name="example").click()
    upload(visitor, Path(download.value.path()).read_text("utf-8").encode("utf-32"))
    ours = visitor.call("GET", "/games/arkadia/catalogue")["layout"]
    assert start(visitor)["layout"] | {"custom": False} == ours
