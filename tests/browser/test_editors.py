"""The position editor and Arkadia's board editor."""

import json
from pathlib import Path

from playwright.sync_api import expect

import meeplehall
from tests.browser.editor_driver import Editor, copy_arnak
from tests.browser.visitor import PHONE

# From a game between two bots, at the second turn of seat 0 in round 3.
ROUND_3 = json.loads(Path(__file__).with_name("round_3_setup.json").read_text("utf-8"))
ON_THE_TABLE = ("round", "first_seat", "to_move", "sites", "bonus_tiles")


def shown(view):
    boards = [
        {key: board[key] for key in board if key not in ("owned", "deck_count", "guardians")}
        | {"guardians": [each["boon_used"] or each["name"] for each in board["guardians"]]}
        for board in view["players"]
    ]
    rows = [view[kind]["row"] for kind in ("artifacts", "items")]
    tops = [stack["top"] for stack in view["supply"]]
    return [view[key] for key in ON_THE_TABLE], rows, tops, boards, view["private"][0]


def play_on(visitor):
    visitor.action("play-on").click()
    visitor.action("start").click()
    visitor.settle()
    return visitor.position()["view"]


def test_a_round_3_position_is_copied_in_under_80_clicks(visitor):
    wanted = meeplehall.new_game("arnak", 2, 1, ROUND_3).view(0)
    visitor.go("/learn/arnak")
    visitor.action("editor").click()
    editor = Editor(visitor)
    copy_arnak(editor, wanted)
    assert editor.clicks < 80
    assert shown(play_on(visitor)) == shown(wanted)


def test_a_fault_is_told_in_chinese_at_its_place_and_outlasts_a_reload_on_a_phone(visit):
    visitor = visit(size=PHONE, locale="zh-TW")
    visitor.expected.append("422")
    visitor.go("/editor/arnak")
    editor = Editor(visitor)
    editor.open("players[0]", "[data-held=coins]")
    editor.pick("notebook", "2a")
    expect(visitor.page.locator(".faulty")).to_have_attribute("data-field", "notebook")
    assert visitor.accessibility_faults() == []
    visitor.action("close").click()
    visitor.action("analyse").click()
    expect(editor.sheet).to_have_attribute("data-sheet", "players[0]")
    visitor.page.reload()
    expect(editor.fault).to_contain_text("玩家 1：筆記本不能比放大鏡更高。")
    visitor.action("show-fault").click()
    editor.pick("glass", "3a")
    expect(editor.fault).to_have_count(0)


def test_an_arkadia_position_is_entered_and_a_clash_is_undone(visitor):
    visitor.expected.append("422")
    visitor.go("/editor/arkadia")
    editor, keys = Editor(visitor), visitor.page.keyboard
    editor.click("[data-square=a1]")
    editor.pick("tools", "lot")
    editor.click("[data-square=g5]")
    expect(visitor.page.locator("[data-square=g5]")).to_have_accessible_name(
        "g5: castle square 1, height 0, showing red"
    )
    editor.pick("buildings", "tavern red")
    editor.click("[data-square=g3]")
    for key in ("ArrowDown", "Enter", "ArrowRight", "Enter"):
        keys.press(key)
    editor.pick("tools", "1")
    editor.click("[data-square=h4]")
    expect(editor.fault).to_contain_text("Two things are on h4")
    keys.press("Control+z")
    editor.click("[data-square=i4]")
    editor.click("[data-square=g5]")
    editor.pick("floor-1", "black")
    view = play_on(visitor)
    assert [(each["building"], each["squares"]) for each in view["buildings"]] == [
        ("tavern", ["g3", "g4", "h4"])
    ]
    assert view["workers"] == [{"square": "i4", "seat": 1}]
    assert (view["prices"]["black"], view["prices"]["red"]) == (3, 1)


def test_a_board_is_drawn_played_on_and_offered_again(visitor):
    visitor.expected.append("422")
    page = visitor.page
    visitor.go("/board/arkadia")
    page.select_option("[data-side=columns]", "9")
    visitor.action("clear-camps").click()
    page.click("[data-map] [data-square=b2]")
    house = page.locator('[data-building="0"]')
    house.locator("[data-square=c2]").click()
    expect(house.get_by_role("alert")).to_have_text("Its squares must all join along edges.")
    house.locator("[data-square=b2]").click()
    expect(house.get_by_role("alert")).to_have_count(0)
    with page.expect_download() as download:
        visitor.action("download").click()
    written = meeplehall.new_game("arkadia", layout=Path(download.value.path()).read_bytes())
    visitor.action("play").click()
    expect(page.get_by_role("radio", name="My board")).to_be_checked()
    visitor.go("/")
    page.click("[data-game=arkadia] [data-action=quick]")
    visitor.settle()
    layout = visitor.position()["view"]["layout"]
    assert layout == written.view(0)["layout"]
    assert (layout["width"], layout["camps"]) == (9, ["b2"])
    assert layout["buildings"]["house"]["shape"] == ["##.", ".##"]


def test_the_operators_board_is_what_everyones_form_starts_with(visitor, server):
    operator = (server.folder / "operator-key").read_text().strip()
    visitor.go(f"/board/arkadia#operator={operator}")
    try:
        visitor.page.click("[data-map] [data-square=b1]")
        visitor.action("make-default").click()
        expect(visitor.toast).to_contain_text("New games start on this board")
        visitor.start_afresh()
        visitor.go("/new/arkadia")
        expect(visitor.page.get_by_role("radio", name="This server")).to_be_checked()
        visitor.action("start").click()
        visitor.settle()
        assert "b1" in visitor.position()["view"]["layout"]["camps"]
    finally:
        server.call("DELETE", "/games/arkadia/options/layout/default", operator)


def test_typing_after_a_click_searches_the_cards(visitor):
    editor = Editor(visitor)
    visitor.go("/editor/arnak")
    editor.open("game")
    editor.pick("round", 3)
    expect(editor.sheet.get_by_role("searchbox")).to_be_visible()
    visitor.page.keyboard.type("war cl")
    expect(editor.sheet.locator("[data-choice]")).to_have_count(1)
    expect(editor.sheet.locator("[data-choice]")).to_have_accessible_name("War Club")
